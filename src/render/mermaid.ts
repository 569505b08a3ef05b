import { groupBy } from "../collections.js";
import { getWording } from "../messages/index.js";
import type { Result, Step } from "../result.js";
import { listMarks } from "./text.js";

/** Mermaid refuses a chart with more. */
const MOST_EDGES = 500;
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
  const { report } = getWording(locale);
  const node = (step: Step) => {
    const marks = [...listMarks(step, report), ...(step.critical && !step.done ? [report.marks.critical] : [])];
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
  const held = steps.filter(({ done, round }) => !done && round === null);
  const arrows = [...dependencyArrows(steps), ...inOrder];
  const classes = Object.entries(STYLES).flatMap(([name, style]) => {
    const members = steps.filter((step) => step[name as keyof typeof STYLES] && (name === "done" || !step.done));
    return members.length > 0
      ? [`  classDef ${name} ${style}`, `  class ${members.map(({ id }) => `s${id}`).join(",")} ${name}`]
      : [];
  });
  return `${[
    "flowchart TD",
    ...[...boxes, ...(held.length > 0 ? [{ id: "held", name: report.held, steps: held }] : [])].flatMap((box) => [
      `  subgraph ${box.id}[${label(box.name)}]`,
      ...box.steps.map(node),
      "  end",
    ]),
    // Failing that, the boxes alone are joined.
    ...(arrows.length < MOST_EDGES
      ? arrows
      : boxes.slice(1, MOST_EDGES).map(({ id }, i) => `  ${boxes[i]?.id} --> ${id}`)),
    ...classes,
  ].join("\n")}\n`;
}

/** Without the arrows that two others imply. Where several steps need the same several, they meet in one point. */
function dependencyArrows(steps: readonly Step[]): string[] {
  return groupBy(steps, ({ dependsOn }) => dependsOn.join() || undefined).flatMap((same) => {
    const { id, dependsOn } = same[0] as Step;
    const implied = new Set(
      dependsOn.slice(-50).flatMap((needed) => steps[needed - 1]?.dependsOn.filter((other) => other < needed) ?? []),
    );
    const direct = dependsOn.filter((needed) => !implied.has(needed));
    if (direct.length * same.length <= direct.length + same.length)
      return same.flatMap((step) => direct.map((needed) => `  s${needed} --> s${step.id}`));
    return [
      ...direct.map((needed) => `  s${needed} --> j${id}((" "))`),
      ...same.map((step) => `  j${id} --> s${step.id}`),
    ];
  });
}
