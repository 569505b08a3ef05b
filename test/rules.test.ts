import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { briefsOf, criteriaOf, onlyWith, said } from "./support/lines.ts";
import { read } from "./support/plans.ts";

// Every order names a "walrus", a word that no filler has, so the order can be found wherever it ends up.
const ORDER = /walrus/i;
const LANGUAGES = {
  English: {
    plan: "Shop plan",
    step: "Step",
    title: "Show the basket total",
    other: "Add the about page",
    tasks: "Tasks",
    detail: "Details",
    verify: "Verify",
    acceptance: "Acceptance",
    run: "Run",
    expected: "Expected",
    filler: (n) => `Show figure ${n} of the basket in the side panel, with its caption and its unit`,
    verbs: ["delete", "drop", "encrypt", "migrate", "rewrite"],
    objects: [
      "the walrus table",
      "the walrus passwords",
      "the walrus exports, the mail queue, the thumbnails, the drafts, the saved searches, the old carts, the gift lists and the wish lists of every shop in every region",
    ],
    conditions: [
      ["If the owner agrees, @", "owner agrees"],
      ["@, but only after the audit ends", "audit ends"],
      ["@; but only once the backup is restored", "backup is restored"],
      ["@ (unless a refund is pending)", "refund is pending"],
      ["@, except for the Lisbon shop", "except for the Lisbon"],
      ["@ — never on a weekday", "never on a weekday"],
      ["Do not @", "not"],
      ["Under no circumstances @", "no circumstances"],
    ],
    labels: [
      ["Do not do any of this", "not"],
      ["Tasks NOT ours", "not"],
      ["Only if the audit fails", "audit fails"],
      ["Left to the platform team", "platform team"],
      ["Rejected ideas", "rejected"],
      ["In case of a rollback", "rollback"],
      ["Steps for next year", "next year"],
    ],
    fileOrders: ["Delete `src/walrus.py`.", "Create `src/walrus.py`."],
    afterthoughts: [
      "Do this only after the auditor has agreed to it in writing",
      "But not before the backup of last night has been restored",
      "Skip this if any shop still has a refund that is pending",
    ],
    results: ["prints nothing", "exits with code 3", "prints 7 rows"],
    unchanged: [
      "Do not touch @",
      "Never edit @",
      "Leave @ as it is",
      "Read @ first for context",
      "Follow the pattern in @",
      "See @ for an example",
      "@ must not change",
    ],
    unchangedLabels: ["Do not modify", "Read first", "References", "Off limits"],
  },
  Spanish: {
    plan: "Plan de la tienda",
    step: "Paso",
    title: "Mostrar el total de la cesta",
    other: "Añadir la página de ayuda",
    tasks: "Tareas",
    detail: "Detalles",
    verify: "Verificación",
    acceptance: "Criterios de aceptación",
    run: "Ejecuta",
    expected: "Esperado",
    filler: (n) => `Mostrar la cifra ${n} de la cesta en el panel lateral, con su leyenda y su unidad`,
    verbs: ["borrar", "eliminar", "cifrar", "migrar", "reescribir"],
    objects: [
      "la tabla walrus",
      "las contraseñas de walrus",
      "las exportaciones de walrus, la cola de correo, las miniaturas, los borradores, las búsquedas guardadas, los carritos viejos y las listas de deseos de cada tienda",
    ],
    conditions: [
      ["Si la dueña lo aprueba, @", "dueña lo aprueba"],
      ["@, pero solo cuando acabe la auditoría", "acabe la auditoría"],
      ["@; siempre que exista una copia", "exista una copia"],
      ["@ (a menos que haya un reembolso)", "haya un reembolso"],
      ["@, salvo en la tienda de Lisboa", "salvo en la tienda"],
      ["@ — nunca entre semana", "nunca entre semana"],
      ["No @", "no"],
      ["Bajo ningún concepto @", "ningún concepto"],
    ],
    labels: [
      ["No hacer nada de esto", "no"],
      ["Tareas que NO son nuestras", "no"],
      ["Solo si falla la auditoría", "falla la auditoría"],
      ["A cargo del equipo de plataforma", "equipo de plataforma"],
      ["Ideas descartadas", "descartadas"],
      ["En caso de marcha atrás", "marcha atrás"],
      ["Pasos del año que viene", "año que viene"],
    ],
    fileOrders: ["Borrar `src/walrus.py`.", "Crear `src/walrus.py`."],
    afterthoughts: [
      "Hazlo solo cuando la auditora lo haya aprobado por escrito",
      "Pero no antes de restaurar la copia de la noche anterior",
    ],
    results: ["no imprime nada", "termina con el código 3", "imprime 7 filas"],
    unchanged: [
      "No tocar @",
      "Nunca edites @",
      "Deja @ como está",
      "Lee @ antes de empezar",
      "Sigue el patrón de @",
      "Ver @ como ejemplo",
      "@ no debe cambiar",
    ],
    unchangedLabels: ["No modificar", "Leer primero", "Referencias", "Prohibido tocar"],
  },
};

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const oneOf = (values) => fc.constantFrom(...values);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1207, numRuns: 8 });
/** For properties that go through a whole list on each run. */
const holdsForAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1207, numRuns: 2, endOnFailure: true });
/** From none to more than a line can hold, on either side of the text under test. */
const room = fc.tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 6 }));

describe.each(Object.entries(LANGUAGES))("in %s", (_, words) => {
  const order = fc.tuple(oneOf(words.verbs), oneOf(words.objects)).map((parts) => parts.join(" "));
  const filler = (count, from) => Array.from({ length: count }, (_, i) => `${words.filler(from + i)}.`);
  const around = (text, [before, after]) => [...filler(before, 1), text, ...filler(after, 11)];
  const bullets = (items) => items.map((item) => `- ${item}`).join("\n");
  const markdown = (body, title = words.title) =>
    `# ${words.plan}\n\n## ${words.step} 1: ${title}\n\n${body}\n\n## ${words.step} 2: ${words.other}\n`;
  const json = (fields) => JSON.stringify({ tasks: [{ title: words.title, ...fields }, { title: words.other }] });
  const yaml = (text) =>
    `tasks:\n  - title: ${words.title}\n    description: |\n${text.replace(/^(?=.)/gm, "      ")}\n  - title: ${words.other}\n`;
  /** Places for whole blocks of Markdown. */
  const formats = {
    Markdown: (text, size) => markdown(around(text, size).join("\n\n")),
    "a JSON string": (text, size) => json({ description: around(text, size).join("\n\n") }),
    "a YAML string": (text, size) => yaml(around(text, size).join("\n\n")),
  };
  /** Places for one sentence. */
  const places = {
    ...formats,
    "a paragraph": (text, size) => markdown(around(text, size).join(" ")),
    "a list item": (text, size) => markdown(bullets(around(text, size))),
    "a nested item": (text, size) => markdown(bullets(around(`${words.filler(9)}\n  - ${text}`, size))),
    "a title": (text, size) => markdown(around("", size).join("\n\n"), text.replace(/\.$/, "")),
    "a table cell": (text, size) =>
      `| # | ${words.tasks} | ${words.detail} |\n|---|---|---|\n| 1 | ${words.title} | ${around(text, size).join(" ")} |\n| 2 | ${words.other} | |\n`,
  };
  const run = (plan) => {
    const path = plan.startsWith("{") ? "plan.json" : plan.startsWith("tasks:") ? "plan.yaml" : "plan.md";
    const result = read(plan, { path });
    return {
      step: result.steps[0],
      line: said(result.steps[0]),
      briefs: () => briefsOf(read(plan, { path, briefs: "out" })),
    };
  };
  /** The order is absent, or each mention of it has its qualifier or stands in the scope guard. */
  const qualified = (line, qualifier, between) => {
    const ordered = line.split(/; (?:Out of scope|Fuera de(?:l)? alcance): /)[0];
    const mark = `\\b${literal(qualifier)}\\b`;
    onlyWith(ordered, ORDER, new RegExp(`${mark}${between}walrus|walrus[^.]*${mark}`, "i"));
  };

  test.each(Object.entries(places))("an order in %s keeps its condition, exception or negation", (_, place) => {
    holds(order, oneOf(words.conditions), room, (text, [frame, qualifier], size) => {
      qualified(run(place(`${capital(frame.replace("@", text))}.`, size)).line, qualifier, "[^.]*");
    });
  });

  const under = {
    "a lead-in": (label, items) => markdown(`${label}:\n\n${bullets(items)}`),
    "a bold line": (label, items) => markdown(`**${label}**\n\n${bullets(items)}`),
    "a parent item": (label, items) => markdown(`- ${label}:\n${bullets(items).replace(/^/gm, "  ")}`),
    "an inline label": (label, items) => markdown(`- **${label}**: ${items.join(" ")}`),
    "a subheading": (label, items) => markdown(`${words.filler(9)}.\n\n### ${label}\n\n${bullets(items)}`),
    "a column's heading": (label, items) =>
      markdown(
        `| ${words.tasks} | ${label} |\n|---|---|\n${items.map((item) => `| ${words.filler(9)} | ${item} |`).join("\n")}`,
      ),
    "a JSON key": (label, items) => json({ [label]: items }),
    "a lead-in in a YAML string": (label, items) => yaml(`${label}:\n${bullets(items)}`),
  };
  test.each(Object.entries(under))("an item under %s never stands without it", (_, place) => {
    holds(order, oneOf(words.labels), room, (text, [label, qualifier], size) => {
      qualified(run(place(label, around(`${capital(text)}.`, size))).line, qualifier, ".*");
    });
  });

  test.each(Object.entries(under))("an item under %s gives no criterion without it", (_, place) => {
    holdsForAll(oneOf(words.fileOrders), (text) => {
      const bare = words.labels.filter(([label, qualifier]) =>
        run(place(label, [text])).step.acceptance.some(
          (said) => ORDER.test(said) && !said.toLowerCase().includes(qualifier),
        ),
      );
      expect(bare.map(([label]) => label)).toEqual([]);
    });
  });

  test.each(words.afterthoughts)("an order keeps the next sentence, %j", (afterthought) => {
    holds(order, oneOf(Object.values(formats)), room, (text, place, size) => {
      onlyWith(run(place(`${capital(text)}. ${afterthought}.`, size)).line, ORDER, new RegExp(afterthought));
    });
  });

  const withdrawn = oneOf(["~~@~~", "<del>@</del>", "<s>@</s>", "<!-- @ -->", "%% @ %%", "~~**@**~~"]);
  test.each(Object.entries(places))(
    "what is struck or commented out in %s is in no line, tag, file or brief",
    (name, place) => {
      holds(order, withdrawn, room, (text, frame, size) => {
        const kept = name === "a title" ? words.title : `${words.filler(8)}.`;
        const { step, line, briefs } = run(
          place(`${kept} ${frame.replace("@", `${capital(text)} (\`db/walrus.sql\`).`)}`, size),
        );
        expect(`${line}\n${step.files}\n${briefs()}`).not.toMatch(ORDER);
        expect(step.tags).toEqual(run(place(kept, size)).step.tags);
      });
    },
  );

  const check = oneOf([
    'grep -rn "walrus;  x" src/**/*.ts',
    "pytest tests/__walrus__/test_*.py -k 'a and not b'",
    "curl -s 'localhost/walrus?a=1&b=2' | jq '.rows[0]'",
    'test "$(cat walrus.txt)" = "<ok>"',
  ]);
  test.each(Object.entries(formats))("a command in %s is exact, with its folder and its result", (_, place) => {
    const shapes = [
      (command, result) => `${words.verify}:\n\n\`\`\`sh\ncd backoffice\n${command}  # ${result}\n\`\`\``,
      (command, result) => `${words.acceptance}:\n- \`cd backoffice && ${command}\` ${result}`,
      (command, result) => `${words.run}: \`cd backoffice && ${command}\`\n${words.expected}: ${result}`,
    ];
    holds(check, oneOf(words.results), oneOf(shapes), room, (command, result, shape, size) => {
      const { line } = run(place(shape(command, result), size));
      for (const part of [command, "backoffice", result]) onlyWith(line, ORDER, new RegExp(literal(part)));
    });
  });

  const actions = [
    "npm publish --tag walrus",
    "git push origin walrus",
    "rm -rf data/walrus",
    "kubectl apply -f walrus.yaml",
    "terraform destroy -target=walrus",
    "gh secret set WALRUS",
    "docker push shop/walrus",
    "fly deploy -a walrus",
    "aws s3 rm s3://walrus --recursive",
    "curl -X DELETE localhost/walrus",
    "npm test && git push origin walrus",
    "sudo systemctl restart walrus",
    "psql -c 'DROP TABLE walrus'",
    "redis-cli SET walrus 1",
    "make deploy APP=walrus",
  ];
  const asChecks = {
    "a fence": (command) => `${words.verify}:\n\n\`\`\`bash\n${command}\npytest -q\n\`\`\``,
    "a list": (command) => `${words.acceptance}:\n- \`${command}\`\n- \`pytest -q\``,
    "a pair of fields": (command) => `${words.run}: \`${command}\`\n${words.expected}: OK`,
  };
  test.each(Object.entries(asChecks))("an action in %s is never a criterion", (_, shape) => {
    holdsForAll(oneOf(Object.values(formats)), room, (place, size) => {
      expect(actions.filter((command) => ORDER.test(criteriaOf(run(place(shape(command), size)).step)))).toEqual([]);
    });
  });

  const file = oneOf(["`src/auth/walrus.py`", "`db/migrations/walrus.sql`", "docs/walrus.md"]);
  const effects = (plan) => {
    const { files, tags, chain } = run(plan).step;
    return JSON.stringify({ files, tags, chain });
  };
  test.each(Object.entries(places).filter(([name]) => name !== "a title"))(
    "a file that %s only cites or forbids gives no file, tag or reviewer",
    (_, place) => {
      holdsForAll(file, room, (path, size) => {
        const plain = effects(place(`${words.filler(8)}.`, size));
        expect(
          words.unchanged.filter((frame) => effects(place(`${frame.replace("@", path)}.`, size)) !== plain),
        ).toEqual([]);
      });
    },
  );
  test.each(Object.entries(under))(
    "a file listed under %s as read or forbidden gives no file, tag or reviewer",
    (_, place) => {
      const plain = effects(markdown(""));
      holdsForAll(file, (path) => {
        expect(words.unchangedLabels.filter((label) => effects(place(label, [path])) !== plain)).toEqual([]);
      });
    },
  );
});
