import { closest, distance } from "fastest-levenshtein";
import { CODE_SPAN } from "../text/index.js";

/** A path, command or identifier in a written text. It is founded if any of its `forms` occurs somewhere. */
export interface Name {
  text: string;
  forms: string[];
}

const WORD = /[\w@~./-]*\w\/?(?:\(\))?/g;
/** A name with an extension or a dot, but not "e.g" or "1.5"; or one that is plainly a folder. */
const PATH = /[\w-]{2}\.[A-Za-z]\w+$|\/.*\.[A-Za-z]\w*$|^[.~]{0,2}[/.][A-Za-z]|\w\/$/;
const TREE_LINE = /[├└].*/g;
const METHOD = /^[A-Z]\w+\.[A-Z]\w+(?:\(\))?$/;
const IDENTIFIER = /[a-z]{2}[A-Z]|[A-Za-z\d]_[A-Za-z\d]|\(\)$|^--[a-z]/;

/** What a text names that could have been invented. `programs` are the words that start a command. */
export function findNames(text: string, programs: readonly string[]): Name[] {
  const spans = [...text.matchAll(new RegExp(CODE_SPAN.source, "g"))].map(([span]) => span.replaceAll("`", "").trim());
  const isName = (word: string) => PATH.test(word) || IDENTIFIER.test(word);
  const scripts = [...text.matchAll(/\b(\w+) run [\w:-]*\w/g)].filter(([, program = ""]) => programs.includes(program));
  const code = [...spans, ...scripts.map(([command]) => command)].map((span) => {
    // A known command may be given a known file, and a script is known by its entry in a manifest.
    const bare = span.replace(/ \S+/g, (word) => (isName(word.trim()) ? "" : word));
    const script = / run (\S+)$/.exec(bare)?.[1];
    return { text: span, forms: [span, bare, span.replace(/\(.*\)$/, ""), ...(script ? [`"${script}":`] : [])] };
  });
  // Of a compound such as "TypeScript-Interface", only a part is a name.
  const names = (text.match(WORD) ?? [])
    .flatMap((word) => (/^\w+(?:-\w+)+$/.test(word) ? word.split("-") : word))
    .filter(isName);
  const all = [...code, ...names.map((name) => ({ text: name, forms: [name.replace(/^(?:@|\.\/)|\(\)$|\/$/g, "")] }))];
  return [...new Map(all.map((one) => [one.text, one])).values()].filter((one) => one.text !== "");
}

/** The names that `text` does not hold as whole words. */
export function unfounded<T extends Name>(names: readonly T[], text: string): T[] {
  const whole = (form: string) => {
    const literal = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
    return new RegExp(`(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])`, "i");
  };
  // Markdown escapes underscores, and JSON quotes and line breaks.
  const texts = text.includes("\\") ? [text, text.replace(/\\[nt]/g, " ").replaceAll("\\", "")] : [text];
  const unquote = (one: string) => one.replace(/\\?["']/g, "");
  const unquoted = unquote(text);
  // A command is the same however its arguments are quoted.
  const occurs = (form: string) =>
    form !== "" &&
    (texts.some((one) => whole(form).test(one)) || (form.includes(" ") && whole(unquote(form)).test(unquoted)));
  // A drawn tree has each part of a path on a line of its own, and Go has a method apart from its type.
  const drawn = text.match(TREE_LINE)?.join("\n") ?? "";
  const isInParts = (name: string) => {
    const [top = "", ...below] = name.replace(/\/$/, "").split("/");
    if (below.length > 0) return occurs(top) && below.every((part) => whole(part).test(drawn));
    return METHOD.test(name) && name.replace("()", "").split(".").every(occurs);
  };
  return names.filter(({ text: name, forms }) => !forms.some(occurs) && !isInParts(name));
}

/** The name or line in `text` that is most like a written one, if any is near. */
export function findNearest(name: string, text: string): string | undefined {
  const known = [...findNames(text, []).map((one) => one.text), ...text.split("\n").map((line) => line.trim())];
  const best = closest(name, known);
  return distance(name, best) <= Math.max(name.length, best.length) / 2 ? best : undefined;
}
