import { PlanError } from "./messages/diagnostics.js";
import { visible } from "./text/visible.js";

/** A path for a command. One that a command would have to spell differently is refused, since it would lead nowhere. */
export function citable(path: string): string {
  const shown = visible(path);
  if (/[`\n\t]/.test(shown) || shown.length < path.normalize("NFC").length) throw new PlanError("bad-path", { path });
  return shown;
}
