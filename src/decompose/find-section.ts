import { PlanError } from "../messages/index.js";
import { isHeading, type Part } from "../parse/index.js";
import { gist, suggest, withoutBackticks } from "../text/index.js";
import { readTitle } from "./title.js";

/** The section that --section names: by its heading, label or title, else by a part of its heading. */
export function findSection(parts: readonly Part[], wanted: string): Part {
  const sections = parts.filter((part) => isHeading(part) || (part.kind === "field" && part.children.length > 0));
  const nameSection = (part: Part) => withoutBackticks(part.name ?? part.text);
  const listNames = (part: Part) => [nameSection(part), part.label?.text, readTitle(part.label?.rest ?? "").text];
  const key = gist(wanted);
  const named = key === "" ? [] : sections;
  const exact = named.filter((part) => listNames(part).some((name) => name && gist(name) === key));
  const found = exact.length > 0 ? exact : named.filter((part) => gist(nameSection(part)).includes(key));
  const whole = found.filter((part) => gist(nameSection(part)) === key);
  const [only, second] = whole.length === 1 ? whole : found;
  if (only && !second) return only;
  if (only)
    throw new PlanError("ambiguous-section", {
      wanted,
      found: found.slice(0, 5).map((part) => `"${nameSection(part)}" (${part.line})`),
    });
  const names = sections.slice(0, 200).map((part) => nameSection(part).slice(0, 80));
  throw new PlanError("unknown-section", { wanted, suggestion: suggest(wanted, names), names: names.slice(0, 6) });
}
