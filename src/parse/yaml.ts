import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/index.js";
import { namesSteps } from "../vocabulary/index.js";
import type { Datum } from "./data.js";

export const YAML_KEY = /^([A-Za-z_\u00c0-\u024f][\w\u00c0-\u024f-]*):(?: +(.*))?$/;
const YAML_ENTRY = /^\s*- +[a-z_][\w-]*:(?: |$)/;

/** YAML has only keys, lists and comments at the margin, and a key that names steps over a list of more than prose. */
export function isYaml(lines: readonly string[]): boolean {
  const content = lines.filter((line) => line !== "" && !line.trimStart().startsWith("#"));
  const body = content[0] === "---" ? content.slice(1) : content;
  if (!body.every((line) => /^(?:\s|- |\.\.\.$)/.test(line) || YAML_KEY.test(line))) return false;
  if (YAML_ENTRY.test(body[0] ?? "")) {
    // A comment looks like a heading, so then it takes more than a list of "name: value" to be YAML.
    const keys = new Set(body.map((line) => line.split(":", 1)[0]));
    const isRecords = keys.size === 1 || body.some((line) => /^\s+[a-z_][\w-]*:(?: |$)/.test(line));
    return isRecords || !lines.some((line) => line.startsWith("#"));
  }
  return body.some((line, i) => {
    const [, key, value] = YAML_KEY.exec(line.trim()) ?? [];
    const isList = /^\s*- (?!\[.?\])|^\s+[\w-]+:$/.test(body[i + 1] ?? "") || value?.startsWith("[");
    return key !== undefined && /^[a-z]/.test(key) && isList && namesSteps(key);
  });
}

/** `firstLine` is where the YAML starts in the plan. */
export function readYaml(text: string, firstLine = 1): Datum {
  checkBrackets(text, firstLine);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: "failsafe", prettyErrors: false, uniqueKeys: false });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line + firstLine - 1;
  const refuse = (line: number, cause: string) => new PlanError("malformed", { format: "YAML", line, cause });
  const [error] = document.errors;
  if (error) throw refuse(lineAt(error.pos[0]), error.message);
  let values = 0;

  function toDatum(written: unknown, depth: number): Datum {
    const [start = 0, end = 0] = (isNode(written) && written.range) || [];
    const [line, endLine] = [lineAt(start), lineAt(start + Math.max(0, text.slice(start, end).trimEnd().length - 1))];
    if (depth > LIMITS.nesting) throw pastLimit("nesting", line);
    if (++values > LIMITS.values) throw pastLimit("values", line);
    const node = isAlias(written) ? written.resolve(document) : written;
    if (isAlias(written) && !node) throw refuse(line, `unresolved alias ${written.source}`);
    if (isSeq(node)) return { value: node.items.map((item) => toDatum(item, depth + 1)), line, endLine };
    if (!isMap(node)) return { value: isScalar(node) ? String(node.value ?? "") : "", line, endLine };
    const members = node.items.map(({ key, value }) => {
      const name = toDatum(key, depth + 1);
      const inner = value ? toDatum(value, depth + 1) : { ...name, value: "" };
      return [`${name.value}`, { ...inner, line: name.line }] as const;
    });
    return { value: new Map(members), line, endLine };
  }
  return toDatum(document.contents, 0);
}

/** The YAML parser takes a kilobyte for each open bracket. Brackets in prose are few, or close again. */
function checkBrackets(text: string, firstLine: number): void {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ("[{".includes(bracket) ? 1 : -1));
    if (depth > 16 * LIMITS.nesting)
      throw pastLimit("nesting", firstLine + text.slice(0, index).split("\n").length - 1);
  }
}
