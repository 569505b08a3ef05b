import { wordingFor } from "../messages/index.js";
import type { Result, Step } from "../result.js";
import { marksOf } from "./markdown.js";

const STYLES = {
  done: "fill:#dcf5e0,stroke:#2e7d32,color:#1b3a1e",
  critical: "fill:#fde3e1,stroke:#c62828,stroke-width:2px,color:#4a1210",
  manual: "stroke-dasharray:5 4",
};

/** Every ASCII sign that Mermaid or its Markdown could act on becomes an entity code. */
function label(text: string): string {
  return `"${text.replace(/["#$%&*:;<>@[\\\]_`{|}~]/g, (sign) => `#${sign.charCodeAt(0)};`)}"`;
}

/** A flowchart with a box for the finished steps and one for each round. Solid arrows are stated dependencies. */
export function renderMermaid({ steps, rounds, locale }: Result): string {
  const { report } = wordingFor(locale);
  const node = (step: Step) => {
    const marks = [...marksOf(step, report), ...(step.critical && !step.done ? [report.marks.critical] : [])];
    return `    s${step.id}[${label(`${step.id} · ${step.heading}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`)}]`;
  };
  const boxes = [
    { id: "finished", name: report.finished, steps: steps.filter(({ done }) => done) },
    ...rounds.map((ids, i) => ({
      id: `round${i + 1}`,
      name: `${report.round} ${i + 1}`,
      steps: ids.flatMap((id) => steps[id - 1] ?? []),
    })),
  ].filter((box) => box.steps.length > 0);
  // A dotted arrow keeps a step below the round before it where no dependency does.
  const inOrder = boxes.slice(1).flatMap((box, i) => {
    const before = boxes[i]?.steps ?? [];
    const isTied = box.steps.some((step) => before.some(({ id }) => step.dependsOn.includes(id)));
    return isTied ? [] : [`  s${before.at(-1)?.id} -.-> s${box.steps[0]?.id}`];
  });
  const classes = Object.entries(STYLES).flatMap(([name, style]) => {
    const members = steps.filter((step) => step[name as keyof typeof STYLES] && (name === "done" || !step.done));
    return members.length > 0
      ? [`  classDef ${name} ${style}`, `  class ${members.map(({ id }) => `s${id}`).join(",")} ${name}`]
      : [];
  });
  return `${[
    "flowchart TD",
    ...boxes.flatMap((box) => [`  subgraph ${box.id}[${label(box.name)}]`, ...box.steps.map(node), "  end"]),
    ...steps.flatMap(({ id, dependsOn }) => dependsOn.map((needed) => `  s${needed} --> s${id}`)),
    ...inOrder,
    ...classes,
  ].join("\n")}\n`;
}
