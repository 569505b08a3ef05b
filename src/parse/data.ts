import { LIMITS, pastLimit } from "../limits.js";
import { oneLine, visible } from "../text/index.js";
import { keyWords, leadsIn } from "../vocabulary/index.js";
import { readMarkdown } from "./markdown/index.js";
import { adopt, createPart, descendants, type Part, setProse } from "./part.js";
import { plainProse } from "./prose.js";

/** A value of JSON or YAML, and its lines. A member of an object starts at its key. */
export interface Datum {
  value: string | Datum[] | Map<string, Datum>;
  line: number;
  endLine: number;
}

const MAY_BE_MARKED_UP = /[`*~<[\\&%|\n]|(?<!\w)_|^\s*(?:[-+#>]|\d+[.)] )/;
/** Some tools escape the line break before a list item twice. */
const LINE_BREAK = /\n|(?:\\n)+(?=[-*] |\d+\. )/;

export function getMember(datum: Datum | undefined, key: string): Datum | undefined {
  return datum?.value instanceof Map ? datum.value.get(key) : undefined;
}

/** A string, or the strings of a list. */
export function getTexts(datum: Datum | undefined): { text: string; line: number }[] {
  const entries = Array.isArray(datum?.value) ? datum.value : datum ? [datum] : [];
  return entries.flatMap(({ value, line }) => (typeof value === "string" && value !== "" ? { text: value, line } : []));
}

/** Objects become records and keys become fields. A list's entries carry its key as their name. */
export function dataOutline(data: Datum, isCell = false): Part {
  const root = createPart("root", 1);
  let groups = 0;

  function add({ value, line, endLine }: Datum, name: string, parent: Part): void {
    if (typeof value === "string") addText(value, parent, line, endLine);
    else if (Array.isArray(value)) {
      const group = ++groups;
      for (const entry of value) {
        const kind = typeof entry.value === "string" ? "item" : "record";
        add(entry, name, adopt(parent, createPart(kind, entry.line, { endLine: entry.endLine, name, group })));
      }
    } else {
      // Whatever the order of the keys, a step's own text comes before its lists.
      const isList = ([, inner]: [string, Datum]) => Number(Array.isArray(inner.value));
      for (const [key, inner] of [...value].sort((a, b) => isList(a) - isList(b))) {
        const words = keyWords(oneLine(key));
        add(
          inner,
          words,
          adopt(parent, createPart("field", inner.line, { endLine: inner.endLine, name: words, isCell })),
        );
      }
    }
  }

  add(data, "steps", root);
  return root;
}

/** A string is Markdown. Its first paragraph is the text of the part that holds it. */
function addText(value: string, holder: Part, line: number, endLine: number): void {
  if (value.length > LIMITS.blockCharacters) throw pastLimit("blockCharacters", line);
  if (!MAY_BE_MARKED_UP.test(value)) return void setProse(holder, plainProse(oneLine(value), line));
  const { root } = readMarkdown(visible(value).split(LINE_BREAK));
  for (const part of descendants(root)) {
    Object.assign(part, { line, endLine });
    for (const inline of part.inlines) inline.line = line;
  }
  const [first, second] = root.children;
  const isOwn = first?.children.length === 0 && first.kind !== "code" && (!second || first.kind === "text");
  if (isOwn && !(second && leadsIn(first.text))) {
    Object.assign(setProse(holder, first), { bold: first.bold, struck: first.struck, box: first.box });
    root.children.shift();
  }
  for (const child of root.children) adopt(holder, child);
}
