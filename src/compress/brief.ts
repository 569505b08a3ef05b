import type { Plan, PlanStep } from "../annotate/plan.js";
import type { Brief, Skill } from "../result.js";
import { slug } from "../text/fold.js";

const LONGEST_SLUG = 32;

export function briefPath(folder: string, id: number, title: string): string {
  const name = slug(title)
    .slice(0, LONGEST_SLUG + 1)
    .replace(/-[^-]*$/, (tail) => (slug(title).length > LONGEST_SLUG ? "" : tail));
  return `${folder === "." ? "" : `${folder}/`}${String(id).padStart(2, "0")}${name ? `-${name}` : ""}.md`;
}

export function briefOf(step: PlanStep, plan: Plan, path: string, criteria: string[], skills: readonly Skill[]): Brief {
  const text = fullText(step, plan);
  const words = new Set(text.toLowerCase().match(/[\w-]+/g));
  // A skill called "design" or "browser" is named only where the text says that it is one.
  const isNamed = ({ name }: Skill) =>
    words.has(name) &&
    (name.includes("-") || new RegExp(`[/:\`]${name}\\b|skills? ${name}\\b|\\b${name} skill`, "i").test(text));
  return { path, text, criteria, outOfScope: step.guard?.items ?? [], skills: skills.filter(isNamed) };
}

/** The step's own lines; for a table row or JSON on one line, its fields with their names. */
function fullText(step: PlanStep, { document, steps }: Plan): string {
  const sharesLine = [steps[step.id - 2]?.endLine, steps[step.id]?.line].some((line) => line === step.line);
  const isRow = step.part.kind === "record" && step.endLine === step.line;
  if (!sharesLine && !isRow) return document.lines.slice(step.line - 1, step.endLine).join("\n");
  return [
    step.title,
    ...step.statements.map(({ name, text, part }) => `- ${[name || part.name, text].filter(Boolean).join(": ")}`),
  ].join("\n");
}
