import type { Part } from "../parse/part.js";
import type { FieldRole } from "../vocabulary/concepts.js";
import { fieldOpenedBy, NAMED } from "./fields.js";
import type { Paragraph } from "./paragraphs.js";
import type { SentenceScope } from "./sentence-scope.js";

/** A line that governs what follows it: the next block, or everything up to the next of its kind. */
export interface Lead {
  scope: SentenceScope;
  reach: "code" | "block" | "section";
  last?: Part;
}

/** The fields in which a list of boxes belongs to the line above it. */
const WITH_BOXES: readonly FieldRole[] = ["acceptance", "action", "deliverable", "outOfScope", "needs"];

/** The lead that holds after a paragraph. One that heads a section gives way only to another lead-in or field. */
export function leadAfter(part: Part, { inner, announces }: Paragraph, lead: Lead | undefined): Lead | undefined {
  const opensAnother = announces && (inner.under?.leads || inner.field !== lead?.scope.field);
  if (lead?.reach === "section" && !opensAnother) return lead;
  if (!announces) return { scope: inner, reach: "code" };
  return { scope: inner, reach: part.bold === part.text || inner.field === "acceptance" ? "section" : "block" };
}

export function governs({ scope: { under, field }, reach, last }: Lead, part: Part): boolean {
  if (part.kind === "code" || reach === "code") return part.kind === "code";
  if (part.kind === "text") {
    const opensField = fieldOpenedBy(part.text, part, "action")?.role;
    if (opensField) return opensField === "expected" || opensField === "run";
    const isName = part.bold === part.text || (part.bold !== "" && NAMED.test(part.text));
    if (isName) return false;
    return reach === "section" ? last?.group === undefined : !last && under?.leads !== false;
  }
  if (part.box !== undefined && !under?.restricts) {
    const followsPlainWork = reach === "block" && under?.act === "work" && !under.leads;
    if (followsPlainWork || !WITH_BOXES.includes(field)) return false;
  }
  return last?.group === undefined || last.group === part.group;
}
