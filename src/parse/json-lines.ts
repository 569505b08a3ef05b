import { layoutFacts } from "../catalog/builtin.js";
import { type Datum, memberOf, textsOf } from "./data.js";
import { readJson } from "./json.js";

/** One record waits for another, each known by its line. No `earlier` if the file has no such record. */
export interface RecordLink {
  later: number;
  earlier: number | undefined;
  reference: string;
}

/** Each line is a whole object. One such line alone is plain JSON, unless the file's name says otherwise. */
export function isJsonLines(lines: readonly string[], source: string): boolean {
  const [first = "", second = ""] = lines.filter(Boolean);
  return /\.(?:jsonl|ndjson)$/i.test(source) || (/^\{\s*".*\}$/.test(first) && second.startsWith("{"));
}

export function readJsonLines(lines: readonly string[]): { data: Datum; links: RecordLink[] } {
  const records = lines.flatMap((line, i) => (line === "" ? [] : readJson(line, i)));
  const textOf = (datum: Datum, key: string) => textsOf(memberOf(datum, key))[0]?.text ?? "";
  const lineOf = new Map(records.map((one) => [textOf(one, "id"), one.line]));
  const { list, target, kind, waits, holdsUp } = layoutFacts.links;
  const links = records.flatMap(({ value, line }) => {
    const entries = value instanceof Map ? value.get(list)?.value : undefined;
    if (!(value instanceof Map) || !Array.isArray(entries) || !entries.some((entry) => textOf(entry, target)))
      return [];
    value.delete(list);
    return entries.flatMap((entry): RecordLink[] => {
      const [reference, type] = [textOf(entry, target), textOf(entry, kind)];
      const other = lineOf.get(reference);
      if (type === "" || waits.includes(type)) return [{ later: line, earlier: other, reference }];
      return other && holdsUp.includes(type) ? [{ later: other, earlier: line, reference }] : [];
    });
  });
  return { data: { value: records, line: 1, endLine: lines.length }, links };
}
