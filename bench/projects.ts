import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { jsonPlan, markdownPlan, openSpecDelta, openSpecTasks } from "./plans.js";

const KB = 1000;

const numbered = (count: number, textOf: (number: number) => string) =>
  Array.from({ length: count }, (_, i) => textOf(i + 1)).join("\n\n");

export function write(folder: string, files: Record<string, string>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A git repository with the plans and `sourceCount` source files; with many, in three languages. */
export function createProject(folder: string, sourceCount: number, env: NodeJS.ProcessEnv): string {
  const isPolyglot = sourceCount > 100;
  const extensions = isPolyglot ? ["ts", "ts", "py", "go"] : ["ts"];
  const sources = Array.from(
    { length: sourceCount },
    (_, i) => `src/area-${i % 500}/file-${i}.${extensions[i % extensions.length]}`,
  );
  write(folder, {
    ...Object.fromEntries(sources.map((path) => [path, ""])),
    ...(isPolyglot && { "pyproject.toml": "", "go.mod": "" }),
    "package.json": "{}",
    "8k.md": markdownPlan(8 * KB),
    "corrected.md": markdownPlan(8 * KB),
    "100k.md": markdownPlan(100 * KB),
    "1m.md": markdownPlan(1000 * KB),
    ...Object.fromEntries(Array.from({ length: 8 }, (_, i) => [`docs/plans/plan-${i}.md`, markdownPlan(8 * KB)])),
    ".kiro/specs/billing/tasks.md": numbered(
      12,
      (n) => `- [ ] ${n}. Add report ${n}\n  - Sum the invoices\n  - _Requirements: ${n}.1_`,
    ),
    ".kiro/specs/billing/requirements.md": numbered(
      12,
      (n) => `### Requirement ${n}\n\n1. WHEN report ${n} opens THEN it SHALL show a total`,
    ),
    "tasks.json": jsonPlan(20),
    "openspec/config.yaml": "schema: spec-driven\n",
    "openspec/changes/billing/proposal.md": "## Why\n\nInvoices are sent twice.\n\n## What Changes\n\n- One sender\n",
    "openspec/changes/billing/design.md": "## Decisions\n\nOne worker sends invoices.\n\n## Non-Goals\n\n- Refunds\n",
    "openspec/changes/billing/specs/invoices/spec.md": openSpecDelta(),
    "openspec/changes/billing/tasks.md": openSpecTasks(),
  });
  const git = (...args: string[]) =>
    execFileSync(
      "git",
      ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0", ...args],
      { cwd: folder, env, stdio: "ignore" },
    );
  git("init");
  git("add", ".");
  git("commit", "-m", "Start");
  return folder;
}
