import { posix } from "node:path";
import { NAMED } from "../annotate/fields.js";
import { link, state } from "../annotate/order/links.js";
import type { Plan } from "../annotate/plan.js";
import { layoutFacts } from "../catalog/builtin.js";
import { indexBy } from "../grouping.js";
import { textsOf } from "../parse/data.js";
import { frontField } from "../parse/front-matter.js";
import { descendants, isHeading } from "../parse/part.js";
import { YAML_KEY } from "../parse/yaml.js";
import { fieldRole, keyWords, saysNone } from "../vocabulary/labels.js";
import { readLabel, sameNumber } from "../vocabulary/numbering.js";
import { numbersOf } from "./patterns.js";
import { frontText } from "./task-file.js";

interface Need {
  text: string;
  line: number;
}

const FILE_NAME = /[^\s/()[\]`]+\.md\b/g;

const idsOf = ({ steps }: Plan) => steps.map(({ id }) => id);
const bookOf = (plan: Plan) => ({ plan, orders: plan.orders, problems: plan.problems, edges: 0, newGroup: () => 0 });

/** Orders the steps of a joined plan by what each file says it needs. */
export function linkFiles(members: readonly Plan[], plan: Plan, needsOtherFolders: boolean): void {
  const book = bookOf(plan);
  const byName = indexBy(
    members.flatMap((member) => [...new Set(namesOf(member))].map((name) => ({ name, member }))),
    ({ name }) => name || undefined,
  );
  const only = (name: string | undefined) => {
    const [found, rival] = byName.get(sameNumber(name ?? "")) ?? [];
    return rival ? undefined : found?.member;
  };
  const waves = members.map(({ document }) => Number(frontText(document, layoutFacts.taskFile.wave)));
  members.forEach((member, i) => {
    const { source } = member.document.root;
    const [ids, declared] = [idsOf(member), declaredNeeds(member)];
    let [isWhole, isLinked] = [declared !== undefined, false];
    for (const need of [...(declared ?? []), ...writtenNeeds(member)]) {
      const { text, line } = need;
      const isDeclared = declared?.includes(need);
      const label = readLabel(text);
      const number = isDeclared ? numbersOf(text) : label?.kind === "other" ? undefined : label?.number;
      const other = only(text.replace(/\.md$/, "")) ?? only(number);
      if (other && other !== member) {
        link(ids, idsOf(other), line, book);
        isLinked = true;
        // Within its own file, the name meant nothing.
        plan.problems = book.problems = book.problems.filter(
          (problem) => problem.code !== "unknown-dependency" || problem.source !== source || problem.line !== line,
        );
      } else if (isDeclared && !other) {
        isWhole = false;
        if (!needsOtherFolders)
          book.problems.push({ code: "unknown-dependency", args: { reference: text }, line, source, step: ids[0] });
      }
    }
    const earlier = isLinked ? [] : members.filter((_, j) => (waves[j] ?? 0) < (waves[i] ?? 0));
    link(ids, earlier.flatMap(idsOf), 1, book);
    // What is said of a file frees it from the other files, but not its steps from each other.
    if (isWhole) state(ids.slice(0, 1), book);
  });
}

/** Orders the records of one file by the links that its format keeps apart from their text. */
export function linkRecords(plan: Plan): void {
  const { links = [] } = plan.document;
  const book = bookOf(plan);
  const onLine = indexBy(links.length > 0 ? plan.steps : [], ({ line }) => line);
  const idsAt = (line: number) => onLine.get(line)?.map(({ id }) => id) ?? [];
  for (const { later, earlier, reference } of links) {
    const [step] = idsAt(later);
    if (earlier) link(idsAt(later), idsAt(earlier), later, book);
    else plan.problems.push({ code: "unknown-dependency", args: { reference }, line: later, step });
  }
}

/** What other files may call this one: its id, its name, and the numbers in those. */
function namesOf({ document, structure, steps }: Plan): string[] {
  const stem = posix.basename(document.root.source, ".md");
  const id = frontText(document, "id");
  const numbers = numbersOf(id ?? stem);
  const own = structure === "files" ? steps[0]?.label?.number : undefined;
  const short = id ? undefined : /^\d+-\d+-\D+$/.test(stem) ? numbers.split("-")[1] : /^\d+(?![.-]?\d)/.exec(stem)?.[0];
  return [stem, id, numbers, own, short].map((name) => sameNumber(name ?? ""));
}

/** Nothing if the front matter has no such field; an empty list says that the file needs no other. */
function declaredNeeds({ document: { front } }: Plan): Need[] | undefined {
  const key = front
    .map((line) => YAML_KEY.exec(line)?.[1])
    .find((name) => name && fieldRole(keyWords(name)) === "needs");
  return key
    ? textsOf(frontField(front, key))
        .flatMap(({ text, line }) => text.split(",").map((name) => ({ text: name.trim(), line })))
        .filter(({ text }) => !saysNone(text))
    : undefined;
}

/** "Depends on: 02", said of the whole file. Inside one of several steps, such a number means another of them. */
function writtenNeeds({ document, structure, steps }: Plan): Need[] {
  const end = structure === "files" ? Number.POSITIVE_INFINITY : (steps[0]?.line ?? 0);
  return descendants(document.root).flatMap(({ text, line, parent, kind, struck }) => {
    if (line >= end || struck || kind === "code") return [];
    const [opening = "", name = ""] = NAMED.exec(text) ?? [];
    const isField = opening !== "" && fieldRole(name) === "needs";
    if (!isField && !(parent && isHeading(parent) && fieldRole(parent.text) === "needs")) return [];
    const value = text.slice(isField ? opening.length : 0).replaceAll("`", "");
    const names = saysNone(value) ? [] : (value.match(FILE_NAME) ?? value.replace(/\([^()]*\)/g, "").split(/[,;&]/));
    return names.map((one) => ({ text: one.trim().replace(/\.$/, ""), line }));
  });
}
