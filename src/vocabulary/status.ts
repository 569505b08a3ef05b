import { scanLabels } from "./labels.js";
import { hasConcept } from "./lexicon.js";

export type Status = "done" | "open";

export const DONE_SIGN = /[✅✔✓☑]|:white_check_mark:|:heavy_check_mark:/;
export const OPEN_SIGN = /🚧|⏳|🔄|⬜|🔲|⏸|☐|🔜/;

/** An unknown mark is not done. */
export function statusOfBox(box: string): Status {
  return /^[xXхХ]$/.test(box) || DONE_SIGN.test(box) ? "done" : "open";
}

/** The status that a value such as "Completed 2026-01-05", "✅" or "not started" gives. */
export function statusOfValue(value: string): Status | undefined {
  const box = /^`?\[(.?)\]|^([xX])$/.exec(value);
  if (box) return statusOfBox(box[1] ?? box[2] ?? "");
  const opening = value.split(/[.;(,—–·]| - /, 1)[0] ?? "";
  const hits = scanLabels(opening).hits.filter((hit) => hit.start < 4);
  if (OPEN_SIGN.test(opening) || hasConcept(hits, "status.open") || /(?<!10|\d)\d{1,2} ?%/.test(opening)) return "open";
  const saysDone = hits.some((hit) => hit.start < 2 && hit.concepts.includes("status.done"));
  return saysDone || DONE_SIGN.test(opening) ? "done" : undefined;
}
