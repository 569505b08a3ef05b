import { PlanError } from "../messages/diagnostics.js";
import { LETTER } from "../text/fold.js";
import { visible } from "../text/visible.js";

const MENTION = new RegExp(`(?<![${LETTER}0-9\\\\])@`, "g");
const MAY_BE_LIVE = /["@$\\]|ultra/i;

/**
 * Makes text safe between the quotes of a pasted line: Claude Code would attach `@path`, substitute `${…}` and switch
 * mode on "ultrathink", and a shell would run `$(…)`. The text has no backticks or invisible characters by now.
 */
export function inert(text: string): string {
  if (!MAY_BE_LIVE.test(text)) return text;
  return text
    .replace(/\\+/g, (run, at: number) =>
      text.charAt(at + run.length) === '"' || at + run.length === text.length ? run + run : run,
    )
    .replaceAll('"', '\\"')
    .replace(MENTION, "\\@")
    .replace(/\$(?=[({])/g, "$\\")
    .replace(/(ultra)(think|code)/gi, "$1-$2");
}

/** A path for a command. One that a command would have to spell differently is refused, since it would lead nowhere. */
export function citable(path: string): string {
  const shown = visible(path);
  if (/[`\n\t]/.test(shown) || shown.length < path.normalize("NFC").length) throw new PlanError("bad-path", { path });
  return shown;
}
