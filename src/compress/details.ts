import { filesIn, isShellCommand } from "../catalog/files.js";
import type { Reader } from "../catalog/reader.js";
import { isRitual } from "../decompose/criteria.js";
import type { PlanStep } from "../decompose/plan.js";
import type { Statement } from "../decompose/statements.js";
import { gist } from "../text/fold.js";
import { sentences } from "../text/sentences.js";
import { oneLine } from "../text/visible.js";

/** A sentence or list item that a description may use. */
export interface Detail {
  text: string;
  /** `limit`: a prohibition. `check`: a criterion, useful as a detail where there is room. */
  kind: "work" | "limit" | "check" | "background";
  /** Lower is worth more. */
  rank: number;
  /** The lead-in that this completes. */
  parent: Detail | undefined;
  /** The sentence before, without which this one may not make sense. */
  follows: Detail | undefined;
  /** It announces something ("Add the following:") and cannot stand without it. */
  announces: boolean;
  /** Where the code that it announces is. */
  codeLine: number | undefined;
}

const KIND_OF_ROLE: Partial<Record<Statement["role"], Detail["kind"]>> = {
  goal: "work",
  action: "work",
  deliverable: "work",
  limit: "limit",
  acceptance: "check",
  note: "background",
};
const MOST_DETAILS = 60;
const LONGEST_INLINE_CODE = 90;

/** What a step says that is worth repeating, in plan order. Of a partly finished step, only what is left. */
export function detailsOf(step: PlanStep, reader: Reader): Detail[] {
  const details: Detail[] = [];
  const lastOf = new Map<Statement, Detail>();
  const said = new Set([gist(step.title)]);
  const checks = new Set(step.criteria.map(({ source }) => source));
  const skipsFinished = isPartlyFinished(step);
  for (const statement of step.statements) {
    const { role, text, part, status } = statement;
    const parent = statement.parent && lastOf.get(statement.parent);
    const roleKind = KIND_OF_ROLE[role];
    if (details.length > MOST_DETAILS) break;
    if (part.kind === "code" && parent) attachCode(parent, statement);
    if (!roleKind || part.kind === "code" || (skipsFinished && status === "done")) continue;
    let follows: Detail | undefined;
    for (const sentence of sentences(text)) {
      const key = gist(sentence);
      if (said.has(key) || key === "" || isRitual(sentence, reader) || isOnlyReference(sentence, step)) continue;
      if (reader.hasCue(sentence, "exclude") || (role === "acceptance" && !checks.has(sentence))) continue;
      said.add(key);
      const isLimit =
        roleKind !== "check" &&
        !parent?.announces &&
        reader.hasCue(sentence, "prohibit", roleKind === "background" ? "opening" : undefined) &&
        !reader.hasCue(sentence, "story", "opening");
      const kind = checks.has(sentence)
        ? "check"
        : isLimit && (follows || reader.hasCue(sentence, "prohibit", "opening"))
          ? "limit"
          : roleKind;
      const standsAlone = kind === "limit" && (role !== "limit" || !follows);
      const owner = standsAlone || follows || parent?.kind === "background" ? undefined : parent;
      const detail: Detail = {
        text: sentence,
        kind,
        rank: (follows && !standsAlone ? follows.rank + 3 : (owner?.rank ?? -2) + 2) + (role === "deliverable" ? 1 : 0),
        parent: owner,
        follows: standsAlone ? undefined : follows,
        announces: /[:：]$/.test(sentence) && (reader.hasCue(sentence, "pointer") || endsOpen(sentence, reader)),
        codeLine: undefined,
      };
      details.push(detail);
      lastOf.set(statement, detail);
      follows = detail;
    }
  }
  return details;
}

export function isPartlyFinished({ done, statements }: PlanStep): boolean {
  const tasks = statements.filter(({ role, status }) => role === "action" && status);
  return !done && tasks.some(({ status }) => status === "done") && statements.some(({ status }) => status === "open");
}

/** One short line of code is said in place; anything longer is pointed to. */
function attachCode(lead: Detail, { text, part }: Statement): void {
  if (!/[:：]$/.test(lead.text) || lead.codeLine !== undefined) return;
  const code = text.trim();
  const isCommit = isShellCommand(code) && code.startsWith("git ");
  if (code.length > LONGEST_INLINE_CODE || code.includes("\n") || code === "" || isCommit) lead.codeLine = part.line;
  else Object.assign(lead, { text: `${lead.text} \`${oneLine(code).replaceAll("`", "'")}\``, announces: false });
}

/** "Replace it with:", or a bare "Before:". */
function endsOpen(sentence: string, reader: Reader): boolean {
  const { tokens, hits } = reader.scan(sentence, "triggers");
  const last = hits.at(-1);
  const isLink = last?.concepts.some(
    (concept) => concept === "places" || concept === "prepositions" || concept.startsWith("verbs."),
  );
  return (
    tokens.length < 5 || (isLink === true && (last?.end ?? 0) >= tokens.length - 1) || /(?:ing|ndo):$/.test(sentence)
  );
}

/** A line that only names one of the step's files. */
function isOnlyReference(sentence: string, step: PlanStep): boolean {
  const [file] = step.files.length > 0 ? filesIn(sentence) : [];
  return file !== undefined && gist(sentence.replace(file, "")).replace(/\d/g, "").length < 3;
}
