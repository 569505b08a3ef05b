import { describe, expect, test } from "vitest";
import { briefsOf, criteriaOf, first, onlyWith, primero, record, said, stepsOf, workOf } from "./support/lines.ts";
import { planOf, read, titles } from "./support/plans.ts";

const sh = (...lines) => `\`\`\`bash\n${lines.join("\n")}\n\`\`\``;
const LONG =
  "the drafts, the previews, the thumbnails, the exports, the imports, the receipts, the labels, the manifests, the customs forms, the return slips, the gift notes and the packing lists of each depot";

describe("withdrawn text", () => {
  test.each([
    ["Keep ~~ninety~~ seven days of scans.", /seven days/, /ninety/],
    ["- Copy the scans\n- <strike>Wipe the disk</strike>", /Copy the scans/, /Wipe/],
    ["Copy the scans. ~~Then wipe\nthe disk. Then reboot.~~", /Copy the scans/, /wipe|reboot/],
    ["- Copy the scans\n- ~~Clean up:~~\n  - ~~wipe the disk~~", /Copy the scans/, /wipe/],
    ["Copy the scans.\n\n<del>\n\nWipe the disk.\n\n</del>", /Copy the scans/, /Wipe/],
    ["Guarda ~~noventa~~ siete días de copias.", /siete días/, /noventa/],
    ["Copy the scans.\n\n<!--\n- wipe the disk\n\n- reboot\n-->\n\nSort them.", /Sort them/, /wipe|reboot/],
    ["Copy the scans.\n\n[//]: # (wipe the disk)", /Copy the scans/, /wipe/],
    ["Copy the scans. {/* wipe the disk */}", /Copy the scans/, /wipe/],
    ["Copy ~20 scans to ~/archive, then ~30 more.", /~20 scans to ~\/archive/, /wipe/],
  ])("is in no line or brief: %j", (body, kept, gone) => {
    const plan = planOf(`Archive the scans\n\n${body}`, "Add the about page");
    for (const text of [said(stepsOf(plan)[0]), briefsOf(read(plan, { briefs: "out" }))]) {
      expect(text).toMatch(kept);
      expect(text).not.toMatch(gone);
    }
  });

  test.each([
    "- [ ] Add the map\n- [ ] ~~Wipe the disk~~\n- [ ] Add the pins\n",
    "1. Add the map\n2. ~~Wipe the disk~~ (not needed after all)\n3. Add the pins\n",
    "## Step 1: Add the map\n\n## ~~Step 2: Wipe the disk~~\n\nWipe all of it.\n\n## Step 3: Add the pins\n",
    "| # | Task |\n|---|---|\n| 1 | Add the map |\n| 2 | ~~Wipe the disk~~ |\n| 3 | Add the pins |\n",
    "- [ ] Añadir el mapa\n- [ ] <s>Borrar el disco</s>\n- [ ] Añadir las marcas\n",
    "# trip\n- title: Add the map\n# - title: Wipe the disk\n#   status: open\n- title: Add the pins\n",
    "steps:\n  - name: Add the map # wipe the disk too?\n  # - name: Wipe the disk\n  - name: Add the pins\n",
    "- [ ] Add the map\n- [ ] Add the pins\n\n%%\n- [ ] Wipe the disk\n%%\n",
    "## Step 1: Add the map\n\n%%\n\n## Step 2: Wipe the disk\n\n%%\n\n## Step 3: Add the pins\n",
    "- [ ] Add the map\n<!-- - [ ] Wipe the disk -->\n- [ ] Add the pins\n",
  ])("gets no line of its own: %j", (plan) => {
    const { steps, batch } = read(plan);
    expect(batch.map((id) => steps[id - 1].title)).toHaveLength(2);
    expect(steps.map(({ command }) => command).join()).not.toMatch(/wipe|borrar/i);
  });
});

describe("files", () => {
  test.each([
    "Hands off these:\n- `src/login.py`",
    "Do not edit the following:\n- `src/login.py`\n- `db/seed.sql`",
    "Make it faster without changing `src/login.py`.",
    "**Files NOT to modify:** `src/login.py`",
    "Show the tiles. src/login.py must not change.",
    "No toques estos archivos:\n- `src/login.py`",
  ])("that are forbidden are said to be, and are not changed: %j", (body) => {
    const step = first("Speed up the map", `Cache the tiles.\n\n${body}`);
    expect(step.files).toEqual([]);
    expect(step.tags).not.toContain("security");
    expect(said(step)).toMatch(/(hands off|not|without|no toques|out of scope)[^.]*src\/login\.py|login\.py must not/i);
  });

  test.each([
    "## Étape 1 : Accélérer la carte\n\nMettre les tuiles en cache. Ne pas modifier `src/login.py`.\n\n## Étape 2 : Ajouter la page\n",
    "## Schritt 1: Die Karte beschleunigen\n\nDie Datei `src/login.py` darf nicht geändert werden.\n\n## Schritt 2: Die Seite hinzufügen\n",
  ])("that are forbidden in another language are not changed: %j", (plan) =>
    expect(stepsOf(plan)[0].files).toEqual([]),
  );

  test.each([
    "Stick closely to hints.txt.",
    "Use the same layout as `src/auth/form.py`.",
    "The rules are described in `docs/pricing.md`.",
    "Model it on `db/migrations/004_users.sql`.",
  ])("that are only read give no tag: %j", (body) => {
    const { tags, files } = first("Implement the fare lookup", body);
    expect({ tags, files }).toEqual({ tags: ["impl"], files: [] });
  });

  test.each([
    ["Consulta `docs/precios.md` para las reglas.", []],
    ["Basado en `src/auth/form.py`.", []],
    ["Mantén el mapa centrado guardando la posición en `src/map.py`.", ["src/map.py"]],
    ["No olvides actualizar `src/map.py`.", ["src/map.py"]],
  ])("are told apart in Spanish: %j", (body, files) => expect(primero("Añadir la tarifa", body).files).toEqual(files));

  test.each([
    "Keep the map centred by storing the last position in `src/map.py`.",
    "Avoid double clicks by adding a guard to `src/map.py`.",
    "Don't forget to update `src/map.py`.",
    "Read `docs/tiles.md`, then change `src/map.py`.",
    "Edit `src/map.py` but not `src/pins.py`.",
  ])("that are changed beside a word of caution still count: %j", (body) => {
    expect(first("Fix the jumping map", body).files).toEqual(["src/map.py"]);
  });

  test("that two steps only read do not keep them apart", () => {
    const body = (name) => `\n\nDepends on: Step 1\n\nCreate \`src/${name}.py\`. See \`src/base.py\` for an example.`;
    expect(read(planOf("Add the map", `Add pins${body("pins")}`, `Add routes${body("routes")}`)).rounds).toEqual([
      [1],
      [2, 3],
    ]);
  });
});

describe("an order", () => {
  test.each([
    ["- **Work**: draw the map\n- **Work NOT for us** (mobile team): purge the tiles", /NOT for us[^.]*purge/i],
    ["- **Tareas**: dibujar el mapa\n- **Tareas NO** (soporte): purgar las teselas", /\bNO\b[^.]*purgar/],
    ["Draw the map.\n\n**Files (later, not now):** purge `src/tiles.py`", /not now[^.]*purge|scope[^.]*purge/i],
    ["Draw the map.\n\nRollback:\n1. Purge the tiles", /Rollback[^.]*Purge/i],
    ["Draw the map.\n\n### Alternatives considered\n\nPurge the tiles each night.", /(Alternatives|scope)[^.]*Purge/i],
    ["Draw the map.\n\n❌ Purge the tiles\n\n✅ Expire the tiles", /(❌|not|scope)[^.]*Purge/i],
    ["Draw the map.\n\nIf the disk fills up:\n\n```sh\nmake purge\n```", /disk fills up[^.]*purge/i],
    [`Purge ${LONG}; but not before the auditor has written back.`, /not before the auditor/],
    [`Purge ${LONG}, apart from those of Porto.`, /apart from those of Porto/],
    [`Purge ${LONG}, ${LONG}, ${LONG}, provided that a copy exists.`, /provided that a copy/],
    ["Purge the old formats, e.g. TIFF, etc. unless a depot still prints them.", /unless a depot/],
    ["Purger les tuiles, sauf celles de Lyon.", /sauf celles de Lyon/],
  ])("keeps its label, condition or exception: %j", (body, whole) => {
    onlyWith(workOf(first("Tidy the depot map", body)), /purg/i, whole);
  });

  test("that fits is said with its condition", () => {
    expect(said(first("Tidy the depot", `Count the files. Purge ${LONG}; but only when the auditor agrees.`))).toMatch(
      /Purge.*only when the auditor/,
    );
  });

  test.each(["forbidden", "dont", "must_not", "avoidDoing", "prohibido", "rollback", "rejected_options"])(
    "keeps the key %s",
    (key) => {
      const line = said(
        record({ title: "Split the map module", description: "Halve map.py.", [key]: ["Purge the tiles"] }),
      );
      onlyWith(line, /Purge/i, /(forbid|dont|not|avoid|prohibido|rollback|rejected|scope)[^.]*Purge/i);
    },
  );

  test.each([
    ["Build the fare export and confirm the export test is green", /Build the fare export/],
    ["Add quoting, verified by `pytest tests/test_csv.py`", /Add quoting/],
    ["Rewrite the parser so that all tests pass", /Rewrite the parser/],
    ["Implementar la exportación y comprobar que pasan las pruebas", /Implementar la exportación/],
  ])("that names its check is still work: %j", (item, work) => {
    const plan = `## 1. Start\n\n- [ ] 1.1 Add the module\n\n## 2. Fares\n\n- [ ] 2.1 ${item}\n- [ ] 2.2 Add the header row\n`;
    expect(workOf(stepsOf(plan)[1])).toMatch(work);
  });

  test.each([
    "It has to include:\n- a legend\n\nIt should not include for now:\n- zoom\n- printing",
    "Draw it.\n\n**Not in this step:** zoom, printing",
    "Draw it.\n\n### Non-goals\n\n- zoom\n- printing",
    "Draw it.\n\nWhat we're NOT doing:\n- zoom\n- printing",
    "Hors périmètre :\n- zoom\n- printing",
  ])("to leave things out is the scope guard: %j", (body) => {
    expect(first("Add the map page", body).outOfScope ?? "").toMatch(/zoom.*printing/);
  });

  test("to leave things out is the scope guard in Spanish", () => {
    expect(
      primero("Añadir el mapa", "Debe incluir:\n- una leyenda\n\nNo debe incluir todavía:\n- zoom\n- imprimir")
        .outOfScope,
    ).toMatch(/zoom.*imprimir/);
  });
});

describe("a criterion", () => {
  test.each([
    ["Acceptance:\n- These have to fail:\n  - `curl -f localhost/v1`", /curl/, /fail/],
    [
      "Acceptance:\n- None of the following happens:\n  - the pin is logged",
      /pin is logged/,
      /None of[^\n]*pin is logged/,
    ],
    ["Done when:\n- For a guest:\n  - the page is a 404", /404/, /guest[^\n]*404/],
    [`Verify that this is now rejected:\n\n${sh("curl -f localhost/v1")}`, /curl/, /rejected/],
    ["Criterios de aceptación:\n- Lo siguiente debe fallar:\n  - `curl -f localhost/v1`", /curl/, /fallar/],
    [`Verify:\n\n${sh("rg legacy_fare src/  # no matches")}`, /./, /legacy_fare.*no matches/],
    [`Verify:\n\n${sh("# must print 0", "grep -c legacy_fare app.py")}`, /grep/, /print 0/],
    [`Verify:\n\n${sh("grep -c legacy_fare app.py", "# Expected: 0")}`, /grep/, /\b0\b/],
    [`Verify:\n\n${sh("grep -r legacy_fare src")}\n\nExpected: no output`, /./, /legacy_fare.*no output/],
    ["Verify:\n\n```console\n$ curl -s localhost/v1\n410 Gone\n```", /curl/, /410/],
    ["| Check | Expected |\n|---|---|\n| `curl -f localhost/v1` | exit 22 |", /curl/, /22/],
    [`Verify:\n\n${sh("cd kiosk", "npm test")}`, /./, /kiosk.*npm test|npm test.*kiosk/],
    [
      `Verify:\n\n${sh("cd api", "pytest", "cd ../kiosk", "npm test")}`,
      /npm test/,
      /^(?!.*cd api && npm).*kiosk.*npm test|npm test.*kiosk/m,
    ],
    [`Verify, from the \`kiosk\` folder:\n\n${sh("npm test")}`, /npm test/, /kiosk/],
    [`Verify:\n\n${sh("pushd kiosk", "npm test", "popd")}`, /npm test/, /kiosk.*npm test|npm test.*kiosk/],
    [`Verify:\n\n${sh("pytest tests/fares \\", "  --deselect tests/fares/test_slow.py")}`, /pytest/, /--deselect/],
  ])("keeps its lead-in, result and folder: %j", (body, part, whole) => {
    onlyWith(criteriaOf(first("Retire the old fares", body)), part, whole);
  });

  test.each([
    ['grep -c "x; y" fares.csv', /grep -c/, /"x; y"/],
    ['for p in *.csv; do test -s "$p"; done', /for p in/, /\*\.csv; ?do test -s "\$p"; ?done/],
    ['test -n "`cat RELEASE`"', /cat RELEASE/, /\$\(cat RELEASE\)/],
    ["grep -E '^\\d+\\.\\d+$' RELEASE", /grep -E/, /'\^\\d\+\\\.\\d\+\$'/],
    ["grep 'a   b' fares.csv", /grep/, /'a {3}b'/],
    ["find . -name '*.csv' -exec test -s {} \\;", /find \./, /test -s \{\} \\;/],
  ])("has its command exactly or not at all: %s", (command, part, whole) => {
    const line = said(first("Rename the fare files", `Acceptance:\n- \`\` ${command} \`\` succeeds`));
    expect(line).toMatch(part.test(line) ? whole : /the checks at line 4 hold/);
  });

  test.each([
    "cp -r starter/ .",
    "npm publish",
    "git push --tags",
    "alembic upgrade head",
    "helm upgrade shop ./chart",
    "npx vercel --prod",
    "twine upload dist/*",
    "git reset --hard origin/main",
    "docker compose down -v",
    "./scripts/deploy.sh production",
    "find . -name '*.bak' -delete",
  ])("is never the action %s", (command) => {
    expect(criteriaOf(first("Try it out", `### Testing\n\n${sh(command)}\n\nThe new build starts.`))).not.toContain(
      command,
    );
    const step = first("Try it out", `Run:\n\n${sh(command)}\n\nVerify: \`ruff check .\``);
    expect(criteriaOf(step)).not.toContain(command);
    expect(workOf(step)).toContain(command);
  });

  test.each([
    ["Run", "Expected", "FAIL with NameError", "PASS"],
    ["Ejecuta", "Esperado", "la prueba debe fallar", "la prueba pasa"],
    ["Execute", "Esperado", "o teste deve falhar", "o teste passa"],
    ["Exécuter", "Attendu", "le test doit échouer", "le test passe"],
    ["Ausführen", "Erwartet", "der Test schlägt fehl", "der Test besteht"],
  ])("is not the first, failing run: %s, %s: %s", (run, expected, red, green) => {
    const ran = (result) => `${run}: \`pytest tests/test_fare.py\`\n${expected}: ${result}`;
    expect(
      criteriaOf(primero("Añadir la tarifa", `${ran(red)}\n\nImplementa la tarifa.\n\n${ran(green)}`)),
    ).not.toContain(red);
  });
});

describe("reading", () => {
  test.each([
    ["Format lib/**/*.js and print 3**4.", /lib\/\*\*\/\*\.js and print 3\*\*4/],
    ["Export it from `pkg/__init__.py`.", /pkg\/__init__\.py/],
    ["Export it from pkg/__init__.py too.", /pkg\/__init__\.py/],
    ["Wrap each stop in <li> and <time>.", /<li> and <time>/],
    ["Return a Promise<Fare[]> from Map<string, Fare>.", /Promise<Fare\[\]> from Map<string, Fare>/],
    ["Do as [the fare rules](docs/fares.md) say.", /docs\/fares\.md/],
    ["Do as [the fare rules][r] say.\n\n[r]: docs/fares.md", /docs\/fares\.md/],
    ["Parse fares.\n\nVerify:\n\n```sh\ncargo test -p fares\n```", /Acceptance: .*cargo test -p fares/],
  ])("keeps code, tags and links, in Markdown and JSON alike: %j", (description, kept) => {
    expect(said(first("Tidy the fares", description))).toMatch(kept);
    expect(said(record({ title: "Tidy the fares", description }))).toMatch(kept);
  });

  test.each([
    ["Step 1: Put a ❌ beside failed uploads", /^Put a .*beside failed uploads$/],
    ["Step 1: Move done items to the archive", /^Move done items to the archive$/],
    ["Paso 1: Mostrar un ✔ junto a cada pedido", /^Mostrar un .*junto a cada pedido$/],
    ["Phase 3C.1 - Add the dock", /^Add the dock$/],
    ["Task 4.2a.1: Add the dock", /^Add the dock$/],
    ["Fase 1-B.1 — Añadir el menú", /^Añadir el menú$/],
    ["Step 1: 2FA for admins", /^2FA for admins$/],
  ])("keeps a title and its label whole: %s", (heading, title) => {
    expect(titles(`## ${heading}\n\n## ${heading.replace(/1(?=\W+\p{L}{2}|: )/u, "2")} too\n`)[0]).toMatch(title);
  });

  test.each([
    [["Add stage 1", "Finish phase 2", "Add mail"]],
    [["Step 1", "Step 2", "Step 3"]],
    [["Overview", "Notes", "Testing"]],
    [["Add mail", "Add mail", "Out of scope banner"]],
    [["Resumen", "Riesgos", "Cerrar la fase 2"]],
  ])("loses no record of %j", (names) => {
    const tasks = names.map((title, i) => ({ id: i + 1, title }));
    expect(stepsOf(JSON.stringify({ tasks }), { path: "plan.json" })).toHaveLength(3);
  });

  test.each([
    "<name>Task 1: Fare service</name>\n  <action>\n    **1. Create `src/fare.ts`:**\n    It adds.\n\n    **2. Create `src/zone.ts`:**\n    It maps.\n  </action>",
    "<files>src/fare.ts</files>\n  <name>Fare service</name>\n  <action>\n1. Add it\n2. Wire it\n3. Test it\n  </action>",
    "<title>Fare service</title>\n<action>\n\n## Step 1: Add it\n\n## Step 2: Wire it\n\n</action>",
  ])("takes an element's name as its title: %j", (inner) => {
    expect(
      titles(
        `<task>\n  ${inner}\n</task>\n<task>\n  <name>Zone list</name>\n  <action>List zones.</action>\n</task>\n`,
      ),
    ).toEqual(["Fare service", "Zone list"]);
  });

  test.each([
    ["Save each scan\nwhen it arrives, and\nencrypt it on the way.", 5],
    ["- Save each scan\n  - name it\n    and encrypt it", 5],
    ["Save each <!-- a\nb\nc --> scan and\nencrypt it.", 6],
    ["> Save each scan\r\n> and encrypt it.", 4],
    ["Guarda cada copia\ny hay que cifrar el archivo.", 4],
  ])("cites the line of a tag's own word: %j", (body, line) => {
    expect(first("Store the scans", body).evidence.find(({ tag }) => tag === "security").clues[0].line).toBe(line);
  });

  test.each([
    ["an inserted step", planOf("Add the legend", "Add the map", "Add the pins")],
    ["reordering", planOf("Add the pins", "Add the map")],
    ["a tick", planOf("Add the map ✅", "Add the pins (done)")],
    ["a status and a body", planOf("Add the map\n\nStatus: blocked", "[x] Add the pins\n\nMake them red.")],
    ["renumbering", "## Step 7: Add the map\n\n## Step 9: Add the pins\n"],
  ])("keeps a step's key through %s", (_, edited) => {
    const keys = stepsOf(planOf("Add the map", "Add the pins")).map(({ key }) => key);
    expect(stepsOf(edited).map(({ key }) => key)).toEqual(expect.arrayContaining(keys));
  });

  test.each([[["Add tests", "Add tests"]], [["地図を追加", "ピンを追加"]], [["Support C", "Support C++"]]])(
    "gives %j different keys and their source",
    (names) => {
      const [a, b] = stepsOf(planOf(...names), { path: "docs/trip.md" });
      expect(a.key).not.toBe(b.key);
      expect([a.source, b.source]).toEqual(["docs/trip.md", "docs/trip.md"]);
    },
  );
});

test.each([
  'Label the feature "✅ Shipped"',
  "Free the seat once the order is PAID or CANCELLED",
  "Liberar el asiento si queda PAGADO o CANCELADO",
])("a status that an order is about stays in it: %s", (title) =>
  expect(stepsOf(`- [ ] ${title}\n- [ ] Add the map\n`)[0]).toMatchObject({ title, status: "open" }),
);

test("a run that must fail under its heading is no criterion", () => {
  const body =
    "**Step 1: Verify compile failure**\n\nRun: `dotnet test`\nExpected: CS0246, IFare not found\n\n**Step 2: Create the interface**\n\nAdd `IFare` to `src/Fare.cs`.";
  expect(criteriaOf(first("Extract the fare", body))).not.toContain("CS0246");
});

test("what a new file lists is not among the step's files", () => {
  expect(first("Hide local files", "Create `config/ignore.txt` covering:\n- `config/local.json`").files).toEqual([
    "config/ignore.txt",
  ]);
});

test("the plan's closing outcome is not passed off as the last step's", () => {
  const [, last] = stepsOf(
    "## Step 1: Add the map\n\n## Step 2: Guide\n\n## Success Criteria\n\n- Riders find their stop\n",
  );
  expect(criteriaOf(last)).not.toContain("Riders");
});

test("a run that fails for want of the work is no criterion, whatever its aside denies", () => {
  const body =
    "1. Run test — fails (no `retries` option):\n\n   Run: `npm test`\n   Expected: Compile error\n\n2. Add `retries` to `src/fetch.ts`.";
  expect(criteriaOf(first("Retry the feed", body))).not.toContain("Compile error");
});

describe("a file that a description only names", () => {
  const body = "Create `deploy/stack.yml`. The gate service has its settings from `deploy/gate.env`.";

  test("is not ordered to change", () => {
    expect(said(first("Describe the stack", body))).not.toMatch(/(?:Also change|Files?:)[^;]*gate\.env/);
    const long = `Create \`deploy/stack.yml\`. The gate service has ${"one more port, ".repeat(40)}and \`deploy/gate.env\`.`;
    expect(said(first("Describe the stack", long))).not.toContain("gate.env");
  });

  test("is not among the files of a step that lists its own", () => {
    expect(first("Describe the stack", `${body}\n\nFiles: \`deploy/stack.yml\``).files).toEqual(["deploy/stack.yml"]);
  });
});

test("an old and a new name are the work, and come before the reasons", () => {
  const reasons = Array.from(
    { length: 6 },
    (_, i) => `Add a note to report ${i} that says why its column heading differs from that of last year.`,
  );
  const step = first("Rename the column", `\`fare.zone_no\` → \`fare.zone_id\`.\n\n${reasons.join("\n\n")}`);
  expect(said(step)).toContain("fare.zone_no → fare.zone_id");
});

test('a warning that starts "Without one" never stands without what it is about', () => {
  for (let size = 0; size < 8; size++) {
    const tasks = Array.from(
      { length: size },
      (_, i) => `Add a note to report ${i} that says why its heading differs.`,
    );
    const body = `${tasks.join("\n\n")}\n\nThe rename must come with an entry in the log of renames that the publisher reads. Without one it drops the column.`;
    onlyWith(said(first("Rename the column", body)), /Without one/, /must come with an entry/);
  }
});
