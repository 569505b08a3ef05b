import type { PlanStep, Sentence } from "../annotate/index.js";
import { quote, withContext } from "../compress/index.js";
import type { Wording } from "../messages/index.js";
import { isHeading, type Part } from "../parse/index.js";
import type { Brief, Skill } from "../result.js";
import { slug, withoutBackticks } from "../text/index.js";

const LONGEST_SLUG = 32;
const MOST_SENTENCES = 200;

export function briefPath(folder: string, id: number, title: string): string {
  const name = slug(title)
    .slice(0, LONGEST_SLUG + 1)
    .replace(/-[^-]*$/, (tail) => (slug(title).length > LONGEST_SLUG ? "" : tail));
  return `${folder === "." ? "" : `${folder}/`}${String(id).padStart(2, "0")}${name ? `-${name}` : ""}.md`;
}

export function writeBrief(
  step: PlanStep,
  path: string,
  criteria: string[],
  skills: readonly Skill[],
  words: Wording,
): Brief {
  const text = fullText(step);
  const named = new Set(text.toLowerCase().match(/[\w-]+/g));
  // A skill called "design" or "browser" is named only where the text says that it is one.
  const isNamed = ({ name }: Skill) =>
    named.has(name) &&
    (name.includes("-") || new RegExp(`[/:\`]${name}\\b|skills? ${name}\\b|\\b${name} skill`, "i").test(text));
  const say = (sentences: readonly Sentence[]) => wholeSentences(sentences, words, step.source);
  const limits = {
    outOfScope: say(step.guard),
    constraints: say(step.file.constraints),
    nonGoals: say(step.file.nonGoals),
  };
  return { path, text, criteria, ...limits, skills: skills.filter(isNamed) };
}

/** The step's own lines, without what is struck or commented out; for a table row or data, its fields with their names. */
function fullText({ part, line, endLine, file: { document, structure } }: PlanStep): string {
  if (structure !== "data" && part.kind !== "record") return document.lines.slice(line - 1, endLine).join("\n");
  const listLines = ({ kind, name, text, struck, children }: Part, indent: string): string[] => {
    const own = `${indent}- ${kind === "field" ? `${name}: ` : ""}${text.replaceAll("\n", `\n${indent}  `)}`.trimEnd();
    return struck ? [] : [own, ...children.flatMap((child) => listLines(child, `${indent}  `))];
  };
  return [part.text, ...part.children.flatMap((child) => listLines(child, ""))].filter(Boolean).join("\n");
}

/** Each sentence with what it stands under, but for the heading of its section. */
export function wholeSentences(sentences: readonly Sentence[], { task }: Wording, source: string): string[] {
  const own = sentences.filter(({ leads }) => !leads).slice(0, MOST_SENTENCES);
  const said = withContext(own, ({ part, restricts }) => restricts || !isHeading(part));
  return quote(said, { phrases: task, source }).map(({ root, text }) =>
    withoutBackticks(root.items[0] ? text : root.text),
  );
}
