import { lstatSync } from "node:fs";
import { type Corrections, checkCorrections } from "../corrections/format.js";
import { objectIn } from "../detect/disk.js";
import { PlanError } from "../messages/diagnostics.js";
import { readText } from "./read.js";

/** A damaged file stops the run, since lines without its corrections would be wrong. So does a link, which `set` would write through. */
export function readCorrections(file: string, shownAs: string): Corrections | undefined {
  let isFile: boolean | undefined;
  try {
    isFile = lstatSync(file, { throwIfNoEntry: false })?.isFile();
  } catch {
    // A plan's name may leave no room for the suffix.
  }
  if (isFile === undefined) return undefined;
  if (!isFile) throw new PlanError("bad-corrections", { file: shownAs, field: "JSON" });
  return checkCorrections(objectIn(readText(file)), shownAs);
}
