import { printParseErrorCode, visit } from "jsonc-parser";
import { layoutFacts } from "../catalog/index.js";
import { isNamed } from "../layout/index.js";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/index.js";
import { type Datum, getMember, getTexts } from "./data.js";

const JSON_START = /^\s*(?:\/\/.*\s+|\/\*[^*]*\*\/\s*)*(?:\{(?![{%]|\/\*[^*]*\*\/\})|\[\s*(?:[{"]|\]\s*$))/;

export function isJson(text: string): boolean {
  return JSON_START.test(text);
}

/** `linesAbove` is how many lines of the file stand before the text. */
export function readJson(text: string, linesAbove = 0): Datum {
  const top: Datum[] = [];
  const open: Datum[] = [];
  let key = "";
  let values = 0;

  function add(value: Datum["value"], before: number): Datum {
    const datum = { value, line: linesAbove + before + 1, endLine: linesAbove + before + 1 };
    if (++values > LIMITS.values) throw pastLimit("values", datum.line);
    const holder = open.at(-1)?.value ?? top;
    if (Array.isArray(holder)) holder.push(datum);
    else if (holder instanceof Map) holder.set(key, datum);
    return datum;
  }
  function begin(value: Datum["value"], before: number): void {
    if (open.push(add(value, before)) > LIMITS.nesting) throw pastLimit("nesting", linesAbove + before + 1);
  }
  const end = (_offset: number, _length: number, before: number) =>
    void Object.assign(open.pop() ?? {}, { endLine: linesAbove + before + 1 });

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, before) => begin(new Map(), before),
      onArrayBegin: (_offset, _length, before) => begin([], before),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name) {
        key = name;
      },
      onLiteralValue: (value, _offset, _length, before) => void add(String(value ?? ""), before),
      onError(code, _offset, _length, before) {
        const cause = printParseErrorCode(code).replace(/(?<=[a-z])[A-Z]/g, " $&");
        throw new PlanError("malformed", { format: "JSON", line: linesAbove + before + 1, cause: cause.toLowerCase() });
      },
    },
    { disallowComments: true },
  );
  return top[0] as Datum;
}

/** One record waits for another, each known by its line. No `earlier` if the file has no such record. */
export interface RecordLink {
  later: number;
  earlier: number | undefined;
  reference: string;
  isParent?: boolean;
}

/** Each line is a whole object. One such line alone is plain JSON, unless the file's name says otherwise. */
export function isJsonLines(lines: readonly string[], source: string): boolean {
  const [first = "", second = ""] = lines.filter(Boolean);
  return /\.(?:jsonl|ndjson)$/i.test(source) || (/^\{\s*".*\}$/.test(first) && second.startsWith("{"));
}

export function readJsonLines(lines: readonly string[]): { data: Datum; links: RecordLink[] } {
  const records = lines.flatMap((line, i) => (line === "" ? [] : readJson(line, i)));
  const readText = (datum: Datum, key: string) => getTexts(getMember(datum, key))[0]?.text ?? "";
  const linesById = new Map(records.map((one) => [readText(one, "id"), one.line]));
  const { list, target, kind, waits, parents } = layoutFacts.links;
  const links = records.flatMap(({ value, line }) => {
    const entries = value instanceof Map ? value.get(list)?.value : undefined;
    if (!(value instanceof Map) || !Array.isArray(entries) || !entries.some((entry) => readText(entry, target)))
      return [];
    value.delete(list);
    return entries.flatMap((entry): RecordLink[] => {
      const [reference, type] = [readText(entry, target), readText(entry, kind)];
      const other = linesById.get(reference);
      if (type === "" || waits.includes(type)) return [{ later: line, earlier: other, reference }];
      return other && parents.includes(type) ? [{ later: other, earlier: line, reference, isParent: true }] : [];
    });
  });
  const signs = Object.entries(layoutFacts.records.noWork);
  const work = records.filter((one) => !signs.some(([key, pattern]) => isNamed(readText(one, key), pattern)));
  return { data: { value: work, line: 1, endLine: lines.length }, links };
}
