import type { Wording } from "../messages/index.js";
import { withoutBackticks } from "../text/visible.js";
import type { Detail } from "./details.js";
import { inert } from "./inert.js";
import { detailSentences, joinSentences } from "./prose.js";

/** A description while it is being filled. */
export interface Draft {
  reference: string;
  /** An inline plan has no lines to point to. */
  hasFile: boolean;
  headline: string;
  /** Sentences that come before the details. */
  opening: string[];
  details: readonly Detail[];
  chosen: Map<Detail, string>;
  /** Said before the first detail of a partly finished step. */
  lead: string;
  files: string[];
  context: string[];
  criteria: string[];
  guard: string;
}

/** The words that divide a description. In the plan's own text they lose their colon, so that they divide nothing. */
const DIVIDERS = /(Acceptance|Aceptación|Out of scope|Fuera de alcance):(?= |$)/g;

export function plainText(text: string): string {
  return withoutBackticks(text).replace(DIVIDERS, "$1 -").replace(/ {2,}/g, " ").trim();
}

export function criterionText(text: string): string {
  return plainText(text).replace(/;+(?= |$)/g, ",");
}

/** The description as it is printed between the quotes. */
export function printDraft(draft: Draft, { task }: Wording): string {
  const see = ({ codeLine, itemsLine }: Detail) => {
    if (codeLine !== undefined) return task.seeLine(draft.hasFile ? codeLine : undefined);
    return itemsLine !== undefined && draft.hasFile ? task.seeItems(itemsLine) : undefined;
  };
  const ofKind = (...kinds: Detail["kind"][]) =>
    detailSentences(
      draft.details.filter(({ kind }) => kinds.includes(kind)),
      draft.chosen,
      see,
    );
  const [first, ...rest] = ofKind("work");
  const checks = ofKind("check");
  const limits = [
    ...(checks.length > 0 ? [(first ? `${task.also}: ` : "") + checks.join("; ")] : []),
    ...ofKind("limit"),
    ...ofKind("background"),
  ];
  const work = [draft.headline, ...draft.opening, ...(first ? [draft.lead + first] : []), ...rest];
  const said = [...work, ...limits].join(" ");
  const files = draft.files.filter((file) => !said.includes(file));
  const body = joinSentences([
    ...work,
    ...(files.length > 0 ? [`${task.files(files.length)}: ${files.join(", ")}`] : []),
    ...limits,
    ...draft.context,
  ]);
  const guard = draft.guard ? `; ${task.outOfScope}: ${plainText(draft.guard)}` : "";
  return inert(
    `${draft.reference} ${plainText(body)}; ${task.acceptance}: ${draft.criteria.map(criterionText).join("; ")}${guard}`,
  );
}
