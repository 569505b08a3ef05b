import { memoize } from "../collections.js";
import { scanLabels } from "./labels.js";
import { conceptsIn, type Hit, hasConcept } from "./lexicon.js";
import { readLabel } from "./numbering.js";

/** `work` holds steps ("Tasks"), `context` does not ("Risks"), and `mixed` may ("Implementation strategy"). */
export type SectionKind = "work" | "context" | "mixed";

const EXPLANATION = /[(（].*|(?<=.{4})[:：] ?\S.*| [—–-] .*/;

const stockWords = memoize((heading): { stock: Hit[]; share: number } => {
  const label = readLabel(heading);
  const { tokens, hits } = scanLabels((label?.firm ? label.rest : heading).replace(EXPLANATION, ""));
  const stock = hits.flatMap((hit) => {
    if (hit.concepts.some((concept) => concept.startsWith("sections."))) return [hit];
    // A field's name of several words, such as "success criteria", hides the stock word inside it.
    const isField = hit.end - hit.start > 1 && conceptsIn(hit, "fields").some((role) => role !== "action");
    return isField ? [{ ...hit, concepts: [...hit.concepts, "sections.context" as const] }] : [];
  });
  const covered = stock.reduce((sum, hit) => sum + hit.end - hit.start, 0);
  const words = tokens.filter((token) => token.word.length > 3 || token.word > "\u3000").length;
  return { stock, share: covered / Math.max(1, words) };
});

/** How much of a heading is the stock words of section names. */
export function stockShare(heading: string): number {
  return stockWords(heading).share;
}

/** What a section's name says about it, if it is a stock name and not a description of work. */
export function sectionKind(heading: string): SectionKind | undefined {
  const label = readLabel(heading);
  if (label?.kind === "other") return "context";
  if (label && label.kind !== "bare" && label.firm) return undefined;
  const { stock, share } = stockWords(heading);
  if (share * 3 < 1) return undefined;
  const [work, context] = [hasConcept(stock, "sections.work"), hasConcept(stock, "sections.context")];
  return work && context ? "mixed" : work ? "work" : context ? "context" : undefined;
}

/**
 * Whether a section lists what is never the work: criteria, principles, examples. Beside a word for work, the head of
 * the name decides: "Execution examples" does, and "Risk remediation steps" and "Tasks and criteria" do not.
 */
export function listsAsides(heading: string, head: "first" | "last"): boolean {
  const { stock } = stockWords(heading);
  const isAside = (hit: Hit) => {
    const roles = conceptsIn(hit, "fields");
    const isNoun = hit.concepts.includes("nouns.other") && hit.concepts.includes("sections.context");
    return isNoun
      ? !roles.includes("action") && !roles.includes("goal")
      : roles.includes("acceptance") && hit.end - hit.start > 1;
  };
  const isJoined = /[&+,/]/.test(heading) || hasConcept(scanLabels(heading).hits, "particles.also");
  if (!hasConcept(stock, "sections.work"))
    return stock.length > 0 && (isJoined ? stock.every(isAside) : stock.some(isAside));
  return !isJoined && (head === "last" ? stock.slice(-1) : stock.slice(0, 1)).some(isAside);
}

/** Whether a section is about what the steps need, or only about their order. */
export function orderTopic(heading: string): "needs" | "order" | undefined {
  const { hits } = scanLabels(heading);
  return hasConcept(hits, "fields.needs") ? "needs" : hasConcept(hits, "sections.order") ? "order" : undefined;
}
