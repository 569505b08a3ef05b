import { posix } from "node:path";
import { layoutFacts } from "../../catalog/index.js";
import { indexBy } from "../../collections.js";
import { frontText } from "../../decompose/index.js";
import { readNumbers } from "../../layout/index.js";
import type { Problem } from "../../messages/index.js";
import { descendants, frontField, getTexts, isHeading, YAML_KEY } from "../../parse/index.js";
import { fieldRole, keyWords, readLabel, sameNumber, saysNone } from "../../vocabulary/index.js";
import { NAMED } from "../fields.js";
import type { ReadFile } from "../remarks.js";
import { link, type OrderBook, state } from "./links.js";

interface Need {
  text: string;
  line: number;
}

const FILE_NAME = /[^\s/()[\]`]+\.md\b/g;

const idsOf = ({ steps }: ReadFile) => steps.map(({ id }) => id);
const waveOf = ({ document }: ReadFile) => Number(frontText(document, layoutFacts.taskFile.wave));

/** Gives the one file of a folder that has a name. */
export function indexFiles(files: readonly ReadFile[]): (name: string | undefined) => ReadFile | undefined {
  const named = files.flatMap((file) => [...new Set(namesOf(file))].map((name) => ({ name, file })));
  const byName = indexBy(named, ({ name }) => name || undefined);
  return (name) => {
    const [found, rival] = byName.get(sameNumber(name ?? "")) ?? [];
    return rival ? undefined : found?.file;
  };
}

/** Puts a file's steps after those of the files that it says it needs. Gives the problems that its order then has. */
export function linkFile(
  book: OrderBook,
  files: readonly ReadFile[],
  findFile: ReturnType<typeof indexFiles>,
  needsOtherFolders: boolean,
): Problem[] {
  const { file } = book;
  const [ids, declared] = [idsOf(file), declaredNeeds(file)];
  const needs = [...(declared ?? []), ...writtenNeeds(file)].map((need) => {
    const label = readLabel(need.text);
    const number = declared?.includes(need)
      ? readNumbers(need.text)
      : label?.kind === "other"
        ? undefined
        : label?.number;
    return {
      ...need,
      isDeclared: declared?.includes(need),
      other: findFile(need.text.replace(/\.md$/, "")) ?? findFile(number),
    };
  });
  const linked = needs.filter(({ other }) => other && other !== file);
  for (const { other = file, line } of linked) link(ids, idsOf(other), line, book);
  const wave = waveOf(file);
  if (linked.length === 0 && wave > 0) link(ids, files.filter((other) => waveOf(other) < wave).flatMap(idsOf), 1, book);
  const unknown = needs.filter(({ isDeclared, other }) => isDeclared && !other);
  // What is said of a file frees it from the other files, but not its steps from each other.
  if (declared && unknown.length === 0) state(ids.slice(0, 1), book);
  return [
    // Within its own file, another file's name meant nothing.
    ...book.problems.filter((problem) => !linked.some(({ line }) => line === problem.line)),
    ...(needsOtherFolders ? [] : unknown).map(
      ({ text, line }): Problem => ({ code: "unknown-dependency", args: { reference: text }, line, step: ids[0] }),
    ),
  ];
}

/** Orders the records of one file by the links that its format keeps apart from their text. */
export function linkRecords(book: OrderBook): void {
  const { links = [] } = book.file.document;
  const onLine = indexBy(links.length > 0 ? book.file.steps : [], ({ line }) => line);
  const idsAt = (line: number) => onLine.get(line)?.map(({ id }) => id) ?? [];
  for (const { later, earlier, reference } of links) {
    if (earlier) link(idsAt(later), idsAt(earlier), later, book);
    else book.problems.push({ code: "unknown-dependency", args: { reference }, line: later, step: idsAt(later)[0] });
  }
}

/** What other files may call this one: its id, its name, and the numbers in those. */
function namesOf({ document, structure, steps }: ReadFile): string[] {
  const stem = posix.basename(document.root.source, ".md");
  const id = frontText(document, "id");
  const numbers = readNumbers(id ?? stem);
  const own = structure === "files" ? steps[0]?.label?.number : undefined;
  const short = id ? undefined : /^\d+-\d+-\D+$/.test(stem) ? numbers.split("-")[1] : /^\d+(?![.-]?\d)/.exec(stem)?.[0];
  return [stem, id, numbers, own, short].map((name) => sameNumber(name ?? ""));
}

/** Nothing if the front matter has no such field; an empty list says that the file needs no other. */
function declaredNeeds({ document: { front } }: ReadFile): Need[] | undefined {
  const key = front
    .map((line) => YAML_KEY.exec(line)?.[1])
    .find((name) => name && fieldRole(keyWords(name)) === "needs");
  return key
    ? getTexts(frontField(front, key))
        .flatMap(({ text, line }) => text.split(",").map((name) => ({ text: name.trim(), line })))
        .filter(({ text }) => !saysNone(text))
    : undefined;
}

/** "Depends on: 02", said of the whole file. Inside one of several steps, such a number means another of them. */
function writtenNeeds({ document, structure, steps }: ReadFile): Need[] {
  const end = structure === "files" ? Number.POSITIVE_INFINITY : (steps[0]?.line ?? 0);
  return descendants(document.root).flatMap(({ text, line, parent, kind, struck }) => {
    if (line >= end || struck || kind === "code") return [];
    const [opening = "", name = ""] = NAMED.exec(text) ?? [];
    const isField = opening !== "" && fieldRole(name) === "needs";
    if (!isField && !(parent && isHeading(parent) && fieldRole(parent.text) === "needs")) return [];
    const value = text.slice(isField ? opening.length : 0).replaceAll("`", "");
    const names = saysNone(value) ? [] : (value.match(FILE_NAME) ?? value.replace(/\([^()]*\)/g, "").split(/[,;&]/));
    return names.map((one) => ({ text: one.trim().replace(/\.$/, ""), line }));
  });
}
