import { printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/diagnostics.js";
import type { Datum } from "./data.js";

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
