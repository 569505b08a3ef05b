import { describe, expect, test } from "vitest";
import { parseDocument } from "../src/parse/document.ts";
import { descendants } from "../src/parse/part.ts";
import { read, stepOf, titles } from "./support/plans.ts";

const textsOf = (text, path = "plan.md") =>
  descendants(parseDocument(text, path).root).flatMap((part) => part.text || []);
/** The same words in a paragraph, an item, a cell, and a string of each data format. */
const everywhere = (text) => [
  textsOf(`Notes\n\n${text}\n`),
  textsOf(`- Notes\n- ${text}\n`),
  textsOf(`1. Notes\n2. ${text}\n`),
  textsOf(`| Notes |\n|---|\n| ${text} |\n`),
  textsOf(JSON.stringify({ steps: [{ notes: text }] }), "plan.json"),
  textsOf(`steps:\n  - notes: ${JSON.stringify(text)}\n`, "plan.yaml"),
  textsOf(`ID,Task\n1,"${text.replaceAll('"', '""')}"\n`, "plan.csv"),
];

describe("a sign", () => {
  test.each([
    ">= 4 ferries sail",
    "> 75% of seats sell",
    ">$20 a ticket",
    "+ 2 spare berths",
    "< 3 s to load",
    "#812 is closed",
  ])("stays at the start of %j", (text) => {
    for (const texts of everywhere(text)) expect(texts.at(-1)).toBe(text);
  });

  test("stays in a criterion, where its number is no label", () => {
    const { acceptance } = stepOf("Tune the pool", "Acceptance:\n- > 1.5 GB is free\n- # of retries is 2");
    expect(acceptance.slice(0, 2)).toEqual(["> 1.5 GB is free", "# of retries is 2"]);
  });

  test.each([
    ["> Mind the tide", ["Mind the tide"]],
    ["> 3 ferries are late,\n> so wait", ["3 ferries are late, so wait"]],
    ["> 1. Moor\n> 2. Unload", ["Moor", "Unload"]],
    ["> 2026-02-01 agreed", ["2026-02-01 agreed"]],
    ["+ Moor\n+ 2 ropes", ["Moor", "2 ropes"]],
    ["```\n> 5\n- + 1\n```", ["> 5\n- + 1"]],
  ])("is still markup in %j", (text, texts) => {
    expect(textsOf(text)).toEqual(texts);
  });
});

describe("code without backticks", () => {
  test.each([
    "Call routes[verb](request) and grid[x][y], then hooks['a'](b)",
    "Index it by [row][column] and match [^abc]",
    "Return join(**left) or join(**right) for src/**/*.yaml",
    "Accept *args, **kwargs and fit(x, **extra) or {**a, **b}",
    "Skip **/*.lock, build/** and out/** but not *.ts, lib/*.js or *_test.go",
    "Match log_*.txt and err_*.txt",
    "Use 2*w*h, a**b + c**d and n ** 2",
    "Compare COUNT(*) with MAX(*) and allow '*' or '*'",
    "Add __main__.py, __len__ and __FILE__ to one_two_three",
    "Allow *, ** and ? in a glob, and grep a.*<b.*<c",
    "Stop when i<n and k>0, with Vec<io::Error>",
    String.raw`Read D:\ferry\.cache\*.bin and \\nas\tides`,
    String.raw`Match \(\d+\.\d+\) and ^tide\.csv$`,
  ])("is exact in %j", (text) => {
    for (const texts of everywhere(text)) expect(texts.at(-1)).toBe(text);
  });

  test.each([
    ["**Berths: **add two", "Berths: add two"],
    ["**Berths: ** 2 more", "Berths: 2 more"],
    ["**注意：**先备份，**「订单」**不动", "注意：先备份，「订单」不动"],
    ["**Never closed and on", "Never closed and on"],
    ["Never opened** and on", "Never opened and on"],
    ["**Call fit(**extra) on src/*.py** now", "Call fit(**extra) on src/*.py now"],
    ["Edit **.env** and **/api/tides** in **src/**", "Edit .env and /api/tides in src/"],
    ["Be **fast, safe** and *calm*, (**all**) __Day__ _long_.**Go**", "Be fast, safe and calm, (all) Day long.Go"],
    [String.raw`Keep a\_b, \*\*c and see[this](docs/a.md)`, "Keep a_b, **c and seethis"],
    [String.raw`Open C:\\ferry\\logs`, String.raw`Open C:\ferry\logs`],
  ])("leaves no markup in %j", (typed, text) => {
    for (const texts of everywhere(typed)) expect(texts.at(-1)).toBe(text);
  });

  test("is no link, but a reference that the plan defines is", () => {
    expect(textsOf("See [the chart][c][^n].\n\n[c]: chart.md\n[^n]: old")).toEqual(["See the chart."]);
  });
});

describe("a summary", () => {
  const parentsOf = (text) =>
    Object.fromEntries(descendants(parseDocument(text, "plan.md").root).map(({ text, parent }) => [text, parent.text]));

  test.each([
    "<details>\n<summary>Old idea</summary>\n\nSink the buoy.\n\n---\n\n- Cut the rope\n\n</details>",
    "<details open><summary><b>Old idea</b></summary>Sink the buoy.\n- Cut the rope\n</details>",
    "<details>\n<summary>\nOld idea\n</summary>\nSink the buoy.\n\n- Cut the rope\n</details>",
  ])("heads all of its details and nothing after them (%#)", (details) => {
    for (const step of ["## Step 1: Moor", "**Step 1: Moor**"])
      expect(parentsOf(`${step}\n\n${details}\n\nPaint the pier.`)).toMatchObject({
        "Old idea": "Step 1: Moor",
        "Sink the buoy.": "Old idea",
        "Cut the rope": "Old idea",
        "Paint the pier.": "Step 1: Moor",
      });
  });

  test("heads the headings and details inside it, also in an item", () => {
    const inner = "<details><summary>Why</summary>\n\nRust.\n</details>";
    const text = `## Moor\n\n<details><summary>Old</summary>\n\n### Buoy\n\n${inner}\n\nSink it.\n\n</details>\n\n1. Tie\n\n${inner.replace("Why", "How")}\n\n2. Go`;
    expect(parentsOf(text)).toMatchObject({
      Old: "Moor",
      Buoy: "Old",
      Why: "Buoy",
      "Sink it.": "Buoy",
      How: "Tie",
      Go: "Moor",
    });
  });

  test.each([
    "## Step 1: Add a\n\n<details><summary>More</summary>\n\n## Step 2: Add b\n\n</details>\n\n## Step 3: Add c",
    "**Step 1: Add a**\n\n<details><summary>More</summary>\n\n**Step 2: Add b**\n\n</details>\n\n**Step 3: Add c**",
    "# Pier\n\n<details><summary>Show all</summary>\n\n- [ ] Add a\n- [ ] Add b\n\n</details>\n\n- [ ] Add c",
    ["a", "b", "c"]
      .map((name, i) => `<details>\n<summary>Step ${i + 1}: Add ${name}</summary>\n\nSoon.\n</details>\n`)
      .join("\n"),
    ["a", "b", "c"].map((name) => `- [ ] <details><summary>Add ${name}</summary>\n\n  Soon.\n  </details>\n`).join(""),
  ])("hides no step (%#)", (text) => {
    expect(titles(text)).toEqual(["Add a", "Add b", "Add c"]);
  });

  test("that is ticked finishes the steps in it", () => {
    const text =
      "<details><summary>✅ First release</summary>\n\n### Phase 1: Add a\n\n</details>\n\n### Phase 2: Add b";
    expect(read(`# Pier\n\n## Phases\n\n${text}`).steps.map(({ done }) => done)).toEqual([true, false]);
  });
});

describe.each(["CSV", "Markdown"])("the rows of a %s table", (format) => {
  const rowsOf = (...rows) => {
    if (format === "CSV") return read(rows.join("\n"), { path: "plan.csv" }).steps;
    const [header, ...body] = rows.map((row) => `| ${row.replaceAll(",", " | ")} |`);
    return read(["## Tasks", "", header, header.replace(/[^|]+/g, "-"), ...body].join("\n")).steps;
  };

  test.each([
    ["ID,Stage,Task", "1,Harbour,Add the pier", "2,Harbour,Add the buoy"],
    ["Phase,Task", "Phase 1: Harbour,Add the pier", "Phase 2: Sea,Add the buoy"],
    ["#,Epic,Feature,Story", "1,Harbour,Mooring,Add the pier", "2,Sea,Marks,Add the buoy"],
    ["#,Story,Task", "1,Mooring,Add the pier", "2,Mooring,Add the buoy"],
    ["ID,Fase,Tarea", "1,Puerto,Add the pier", "2,Puerto,Add the buoy"],
    ["Phase,Tasks", "Phase 1: Add the pier,posts and planks", "Phase 2: Add the buoy,chain and lamp"],
  ])("are named by their task under %s", (...rows) => {
    expect(rowsOf(...rows).map(({ title }) => title)).toEqual(["Add the pier", "Add the buoy"]);
  });

  test.each(["Subtotal,,9", ",Total,9", ",Sum:,9", ",Total hours,9", "Gesamt,,9", ",合计,9", "Итого,Harbour,9"])(
    "end before %s",
    (total) => {
      const rows = rowsOf("ID,Task,Hours", ",Add the pier,4", ",Sum the fees,5", total);
      expect(rows.map(({ title }) => title)).toEqual(["Add the pier", "Sum the fees"]);
    },
  );

  test.each([
    ["Done", "TRUE", "FALSE"],
    ["Done?", "Y", "N"],
    ["Done", "1", "0"],
    ["Done", "x", "not done"],
    ["Hecho", "VERDADERO", "FALSO"],
    ["Erledigt", "ja", "nein"],
  ])("have their status, and no criterion, under %s: %s and %s", (name, set, unset) => {
    const rows = rowsOf(`ID,Task,${name}`, `1,Add the pier,${set}`, `2,Add the buoy,${unset}`);
    expect(rows.map(({ done }) => done)).toEqual([true, false]);
    expect(rows[1].command).toBe(rowsOf("ID,Task", "1,Add the pier", "2,Add the buoy")[1].command);
  });

  test.each([
    ["Caveat", "Only once the harbour master agrees"],
    ["Environment", "staging"],
    ["Notes", "The north side is shallow"],
  ])("say their %s with its name", (name, value) => {
    const [{ command }] = rowsOf(
      `ID,Task,${name},Sprint,SP`,
      `1,Remove the pier,${value},Spring,3`,
      "2,Add the buoy,,,",
    );
    expect(command).toContain(`${name}: ${value}`);
    expect(command).not.toMatch(/Spring|SP/);
  });

  test("keep a criterion that stands under Done", () => {
    expect(rowsOf("ID,Task,Done", "1,Add the pier,a boat can moor", "2,Add b,")[0].acceptance).toContain(
      "a boat can moor",
    );
  });
});

describe("a remark for planners", () => {
  const BODY = "Add the lamp.";

  test.each([
    "(Week 7)",
    "(Weeks 2–3)",
    "(3 hours)",
    "(2-3d)",
    "[5 pts]",
    "(8 story points)",
    "(est. 45 min)",
    "(Sprint 9)",
    "(High priority)",
    "[Priority 2]",
    "(2026-05-04)",
    "(due March 3, 2026)",
    "(assigned to Ann)",
    "(@ann)",
    "(P1, 2 days)",
    "— 2 days",
    "- Week 7",
    "— Owner: Ann",
    "— 4h — @ann",
    "(Semana 2)",
    "(prioridad alta)",
    "（2天）",
  ])("is in no line: %s", (remark) => {
    expect(stepOf(`Light the pier ${remark}`, BODY).command).toBe(stepOf("Light the pier", BODY).command);
    const under = (heading) => stepOf("Light the pier", `### ${heading}\n\n${BODY}`).command;
    expect(under(`North side ${remark}`)).toBe(under("North side"));
  });

  test("leaves the bold title of an item", () => {
    const { steps } = read("1. **Light the pier** — 2 days\n2. **Paint the pier** (Week 7) — use red\n");
    expect(steps.map(({ command }) => /days|Week/.test(command))).toEqual([false, false]);
  });

  test.each([
    "Expire the tickets (2 days)",
    "Set the timeout — 30 min",
    "Light the pier (owner only)",
    "Add the jobs (priority queue)",
    "Add the routes (3 entry points)",
    "Answer the calls (< 2 min)",
    "Light the pier — north side",
    "Add the page (404)",
    "Sort by the field (size)",
  ])("is not what %j has", (title) => {
    expect(stepOf(title, BODY).command).toContain(title);
  });
});
