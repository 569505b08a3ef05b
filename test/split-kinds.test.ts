import { describe, expect, test } from "vitest";
import { read, titles } from "./support/plans.ts";

describe("never the steps", () => {
  test.each(["Acceptance criteria", "Design principles", "Usage examples", "Criterios de aceptación"])("%s", (name) => {
    const plan = `# Berth booking\n\n## ${name}\n\n1. Show free berths\n   - By day\n2. Keep it quick\n   - On a phone\n3. Send a receipt\n`;
    expect(read(plan).steps).toHaveLength(1);
  });

  test("numbered headings among the examples", () => {
    const plan =
      "# Tasks\n\n- [ ] Add the map\n- [ ] Add the key\n\n## Execution examples\n\n### Batch 1: Run both\n\n### Batch 2: Run one\n";
    expect(titles(plan)).toEqual(["Add the map", "Add the key"]);
  });

  test.each(["Risk remediation steps", "Tasks and acceptance criteria", "Approach"])("but %s may hold them", (name) => {
    expect(titles(`# Harbour\n\n## ${name}\n\n1. Add the map\n2. Add the key\n`)).toEqual([
      "Add the map",
      "Add the key",
    ]);
  });
});

test.each([
  [
    "a section of steps outranks its numbered siblings",
    "## 1. Tides\nTwice a day.\n\n## 2. The gauge\nOn the pier.\n\n## 3. Steps\n1. Map\n2. Key\n\n## 4. Winter\nIt freezes.\n",
  ],
  [
    "also where those siblings fill most of the plan",
    "## 1. Tide tables\nTwice a day.\n\n## 2. Share the readings\nBy radio.\n\n## 3. The gauge\nOn the pier.\n\nIn brass.\n\n## 4. Buoys\nRed.\n\nGreen.\n\n## 5. Steps\n1. Map\n2. Key\n\n## 6. Winter\nIt freezes.\n",
  ],
  [
    "headings counted with an unknown noun",
    "## Widget 1: Map\n\nDraw it.\n\nPrint it.\n\n## Widget 2: Key\n\nList it.\n\nSort it.\n\n## Next steps\n1. Get approval\n2. Start work\n3. Tell the club\n",
  ],
  ["a last phase without a number", "## Phase 1: Map\n\n## Phase: Key\n"],
  ["priorities group the work", "## Priority 1: Now\n### 1.1 Map\n\n## Priority 2: Soon\n### 2.1 Key\n"],
  ["the changes of the only phase", "## Phase 1: All\n### Changes required\n#### 1. Map\n#### 2. Key\n"],
  ["a heading that only speaks of a phase", "## Breakdown\n### Phase 2 goal\nCharts.\n### 1. Map\n### 2. Key\n"],
  [
    "the labelled points of a numbered item",
    "## Tasks\n1. Map\n   - Slice A: coast\n   - Slice B: buoys\n2. Key\n   - Slice A: colours\n",
  ],
  [
    "a recap that words its dates differently",
    "## Work\n### Phase 1 (May): Map\nDraw.\n\nPrint.\n### Phase 2 (June): Key\nList.\n\n## Checklist\n### Phase 1: Map (May)\n### Phase 2: Key (June)\n",
  ],
  [
    "tasks in phases outrank a calendar",
    "## Migration strategy\n### Phase 1: Charts\n#### Task 1.1: Map\nDraw.\n#### Task 1.2: Key\nList.\n\n## Breakdown\n### Week 1: Start\n### Week 2: End\n",
  ],
])("%s", (_name, body) => {
  expect(titles(`# Harbour\n\n${body}`).map((title) => /Map|Key/.exec(title)?.[0])).toEqual(["Map", "Key"]);
});
