import type { StepIndex } from "../decompose/references.js";
import { listed } from "../text/sentences.js";
import { holdsOnly, scanLabels } from "../vocabulary/labels.js";
import { hasConcept } from "../vocabulary/lexicon.js";
import { statusOfValue } from "../vocabulary/status.js";
import { NAMED } from "./fields.js";
import type { Remark, Standing } from "./plan.js";

const CLAUSE_END = /[.;](?= |$)|[。；]/g;

/** What a note on the plan's status says of the steps that it names: "Progress: Phases 0–3 are complete." */
export function statusesNoted({ field, part, text, line }: Remark, index: StepIndex): (Standing & { id: number })[] {
  const isNote = field === "status" || hasConcept(scanLabels(NAMED.exec(part.text)?.[1] ?? "").hits, "fields.status");
  if (!isNote || part.box !== undefined) return [];
  return listed(text.replace(NAMED, ""), CLAUSE_END).flatMap((clause) => {
    const found = index.find(clause, { bare: false });
    const named = found.filter(({ at }, i) => holdsOnly(clause.slice(found[i - 1]?.end ?? 0, at), ["particles.also"]));
    const subjects = named.filter((reference, i) => reference === found[i]);
    const status =
      subjects[0] && index.countsBy(subjects[0].text)
        ? statusOfValue(clause.slice(subjects.at(-1)?.end).trim(), true)
        : undefined;
    return status ? subjects.flatMap(({ ids = [] }) => ids.map((id) => ({ id, status, line }))) : [];
  });
}
