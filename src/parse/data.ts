import { printParseErrorCode, visit } from "jsonc-parser";
import { isNode, LineCounter, parseDocument } from "yaml";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/diagnostics.js";
import { oneLine, visible } from "../text/visible.js";
import { adopt, createPart, type Part } from "./part.js";

type Path = (string | number)[];
type Locate = (path: Path) => [line: number, endLine: number] | undefined;

const LINE_MARK = /^(?:[-*+]|#+|\d+[.)]) /;

export function jsonOutline(text: string): Part {
  const lines = new Map<string, [number, number]>();
  const open: [number, number][] = [];
  let values = 0;
  let depth = 0;
  const enter = (line: number) => {
    if (++depth > LIMITS.nesting) throw pastLimit("nesting", line + 1);
    count(line);
  };
  const count = (line: number) => {
    if (++values > LIMITS.values) throw pastLimit("values", line + 1);
  };
  visit(
    text,
    {
      onObjectBegin(_offset, _length, line, _column, path) {
        enter(line);
        const span: [number, number] = [line + 1, line + 1];
        lines.set(path().join("\n"), span);
        open.push(span);
      },
      onObjectEnd(_offset, _length, line) {
        depth--;
        const span = open.pop();
        if (span) span[1] = line + 1;
      },
      onArrayBegin: (_offset, _length, line) => enter(line),
      onArrayEnd: () => void depth--,
      onLiteralValue(_value, _offset, length, line, _column, path) {
        if (length > LIMITS.blockCharacters) throw pastLimit("blockCharacters", line + 1);
        count(line);
        if (depth < 3) lines.set(path().join("\n"), [line + 1, line + 1]);
      },
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code).replace(/(?<=[a-z])[A-Z]/g, " $&");
        throw new PlanError("malformed", { format: "JSON", line: line + 1, cause: cause.toLowerCase() });
      },
    },
    { disallowComments: true },
  );
  return dataOutline(JSON.parse(text), (path) => lines.get(path.join("\n")));
}

/** `firstLine` is where the YAML starts in the plan. */
export function yamlOutline(text: string, firstLine = 1): Part {
  checkBrackets(text, firstLine);
  const counter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter: counter,
    schema: "failsafe",
    prettyErrors: false,
    uniqueKeys: false,
  });
  const lineAt = (offset: number) => counter.linePos(offset).line + firstLine - 1;
  const refuse = (line: number, cause: string) => new PlanError("malformed", { format: "YAML", line, cause });
  const [error] = document.errors;
  if (error) throw refuse(lineAt(error.pos[0]), error.message);
  const locate: Locate = (path) => {
    const node = document.getIn(path, true);
    if (!isNode(node) || !node.range) return undefined;
    return [lineAt(node.range[0]), lineAt(Math.max(node.range[0], text.slice(0, node.range[1]).trimEnd().length - 1))];
  };
  try {
    return dataOutline(document.toJS(), locate);
  } catch (problem) {
    throw problem instanceof ReferenceError ? refuse(firstLine, problem.message) : problem;
  }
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

/** Objects become records and keys become fields. A list's entries carry its key as their name. */
function dataOutline(data: unknown, locate: Locate): Part {
  const root = createPart("root", "", 1);
  let groups = 0;

  function addEntries(list: unknown[], name: string, parent: Part, path: Path): void {
    const group = ++groups;
    list.forEach((entry, i) => {
      const [line, endLine] = locate([...path, i]) ?? [parent.line, parent.line];
      const isObject = typeof entry === "object" && entry !== null;
      const text = isObject ? "" : oneLine(String(entry ?? ""));
      const part = adopt(parent, createPart(isObject ? "record" : "item", text, line, { endLine, name, group }));
      if (isObject) addValue(entry, name, part, [...path, i]);
    });
  }

  function addValue(value: unknown, name: string, parent: Part, path: Path): void {
    if (path.length > LIMITS.nesting) throw pastLimit("nesting", parent.line);
    if (Array.isArray(value)) addEntries(value, name, parent, path);
    else if (typeof value !== "object" || value === null) addText(String(value ?? ""), parent);
    else {
      // Whatever the order of the keys, a step's own text comes before its lists.
      const entries = Object.entries(value).sort(([, a], [, b]) => Number(Array.isArray(a)) - Number(Array.isArray(b)));
      for (const [key, inner] of entries) {
        const words = oneLine(key.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " "));
        const span = typeof inner === "object" && !Array.isArray(inner) ? locate([...path, key]) : undefined;
        const [line, endLine] = span ?? [parent.line, parent.line];
        addValue(inner, words, adopt(parent, createPart("field", "", line, { endLine, name: words })), [...path, key]);
      }
    }
  }

  addValue(data, "steps", root, []);
  return root;
}

/** A string may hold Markdown. Its lines and list items are kept apart, and its fenced code is left out. */
function addText(text: string, field: Part): void {
  const prose = visible(text)
    .split("```")
    .filter((_, i) => i % 2 === 0);
  const lines = prose
    // Some tools escape the line break before a list item twice.
    .flatMap((piece) => piece.split(/\n|(?:\\n)+(?=[-*] |\d+\. )/))
    .map(oneLine)
    .filter(Boolean)
    .slice(0, LIMITS.blockLines);
  lines.forEach((line, i) => {
    const said = line.replace(LINE_MARK, "").replaceAll("**", "");
    const isItem = LINE_MARK.test(line) && !line.startsWith("#");
    if (i === 0 && !said.endsWith(":")) field.text = said;
    else adopt(field, createPart(isItem ? "item" : "text", said, field.line, isItem ? { group: 0 } : {}));
  });
}
