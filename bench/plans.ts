// Plans of any size for the benchmark, from a seeded generator so that every run times the same bytes.
const VERBS = ["Add", "Refactor", "Implement", "Document", "Fix", "Test", "Migrate", "Validate", "Extract", "Wire up"];
const THINGS = ["invoice", "session", "upload", "report", "webhook", "search", "profile", "export", "queue", "audit"];
const PARTS = ["service", "endpoint", "table", "parser", "page", "worker", "cache", "client", "schema", "command"];

type Picker = (list: readonly string[]) => string;

function picker(seed: number): Picker {
  let state = seed;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length] ?? "";
  };
}

function task(number: number, pick: Picker): string {
  const [thing, part, other] = [pick(THINGS), pick(PARTS), pick(THINGS)];
  return `### Task ${number}: ${pick(VERBS)} the ${thing} ${part}

**Files:**
- Modify: \`src/${thing}/${part}.ts\`
- Test: \`test/${thing}-${part}.test.ts\`

The ${thing} ${part} reads its limits from \`${other}Config\` and reports failures to the ${other} ${pick(PARTS)}.
Do not change the public signature of \`load${number}()\`.

- [ ] ${pick(VERBS)} the ${pick(THINGS)} ${pick(PARTS)} so that empty input gives an empty result
- [ ] ${pick(VERBS)} retries with **exponential** backoff, at most ${number % 7} attempts

\`\`\`ts
export function load${number}(input: string[]): Result {
  return input.map((line) => parse(line, ${other}Config));
}
\`\`\`

Run: \`npm test -- ${thing}-${part}\`
Expected: PASS

**Depends on:** ${number > 2 ? `Task ${number - 2}` : "None"}

`;
}

/** A plan of task headings with files, prose, checkboxes and code, of at most `bytes`. */
export function markdownPlan(bytes: number): string {
  const pick = picker(bytes);
  let text = "# Billing rework\n\n**Goal:** Send invoices from one service.\n\n## Tasks\n\n";
  for (let number = 1; ; number++) {
    const next = task(number, pick);
    if (text.length + next.length > bytes) return text;
    text += next;
  }
}

export function jsonPlan(count: number): string {
  const pick = picker(count);
  const tasks = Array.from({ length: count }, (_, i) => ({
    id: i + 1,
    title: `${pick(VERBS)} the ${pick(THINGS)} ${pick(PARTS)}`,
    details: `${pick(VERBS)} the ${pick(THINGS)} ${pick(PARTS)} in src/${pick(THINGS)}.ts. Keep the old route working.`,
    testStrategy: `The ${pick(THINGS)} tests pass.`,
    dependencies: i > 1 ? [i - 1] : [],
    status: "pending",
  }));
  return JSON.stringify({ tasks }, null, 2);
}

/** The tasks.md of an OpenSpec change with 15 tasks. */
export function openSpecTasks(): string {
  const pick = picker(15);
  const item = (group: number, i: number) =>
    `- [ ] ${group}.${i} ${pick(VERBS)} the ${pick(THINGS)} ${pick(PARTS)} in \`src/${pick(THINGS)}.ts\`\n`;
  const groups = ["Storage", "Interface", "Tests"];
  return groups
    .map((name, g) => `## ${g + 1}. ${name}\n\n${[1, 2, 3, 4, 5].map((i) => item(g + 1, i)).join("")}`)
    .join("\n");
}

/** The delta spec of that change, with a requirement and a scenario for each thing. */
export function openSpecDelta(): string {
  const requirement = (thing: string) => `### Requirement: The ${thing} is billed once

The system SHALL bill each ${thing} once.

#### Scenario: A ${thing} arrives twice

- **WHEN** the same ${thing} arrives twice
- **THEN** one invoice is sent
`;
  return `## ADDED Requirements\n\n${THINGS.slice(0, 5).map(requirement).join("\n")}`;
}
