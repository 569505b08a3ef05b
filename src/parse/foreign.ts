import { layoutFacts } from "../catalog/builtin.js";
import { PlanError } from "../messages/diagnostics.js";

const EMBEDDED_DATA = /data:[\w/+.-]+;base64,[A-Za-z0-9+/=]+/g;
const HEADING_ANCHOR = /^(#{1,6} .*?) *\{#[^{}\s]*\}$/;

/** Refuses a markup that would only be misread, and says how to convert it. `start` is the beginning of its text. */
export function refuseMarkup(path: string, start: string): void {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  const markup = layoutFacts.markups.find(
    ({ extensions, starts }) =>
      extensions.includes(extension) ||
      (starts && /^\s*[<{%=]/.test(start) && new RegExp(`^\\s*(?:${starts})`, "i").test(start)),
  );
  if (!markup) return;
  const name = path.replace(/^-/, "./-") || "plan";
  const file = /^[\w./~-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  throw new PlanError("other-markup", { name: markup.name, command: markup.convert.split("{}").join(file) });
}

/** An exported document carries its images as text, and gives each heading an anchor. */
export function withoutExportMarks(line: string): string {
  const plain = line.includes(";base64,") ? line.replace(EMBEDDED_DATA, "#") : line;
  return plain.endsWith("}") && plain.length < 2000 ? plain.replace(HEADING_ANCHOR, "$1") : plain;
}
