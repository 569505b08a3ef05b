import { parseDocument } from "yaml";
import { PlanError } from "../messages/diagnostics.js";

/** Stands in for a "#" within a line, which YAML would take for a comment, silently losing the rest of a task. */
const HASH = "\ue000";

/** JSON, or the same in YAML: Claude Code cannot check a command that holds JSON, and so asks the user about it. */
export function parseAnswer(text: string): unknown {
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
    const document = parseDocument(text.replace(/(?<=\S +)#/g, HASH));
    if (document.errors[0]) throw document.errors[0];
    return JSON.parse(JSON.stringify(document.toJS()).replaceAll(HASH, "#"));
  } catch (error) {
    throw new PlanError("bad-answer", { cause: (error as Error).message.slice(0, 200) });
  }
}
