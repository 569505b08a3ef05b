import { posix } from "node:path";
import { layoutFacts } from "../../catalog/index.js";
import { indexBy } from "../../collections.js";
import { frontText } from "../../decompose/index.js";
import { readNumbers } from "../../layout/index.js";
import { descendants, frontField, getTexts, isHeading, YAML_KEY } from "../../parse/index.js";
import { fieldRole, keyWords, readLabel, sameNumber, saysNone } from "../../vocabulary/index.js";
import { NAMED } from "../fields.js";
import type { ReadFile } from "../remarks.js";
import type { OrderBook } from "./book.js";

interface Need {
  text: string;
  line: number;
}

const FILE_NAME = /[^\s/()[\]`]+\.md\b/g;

const listStepIds = ({ steps }: ReadFile) => steps.map(({ id }) => id);
const readWave = ({ document }: ReadFile) => Number(frontText(document, layoutFacts.taskFile.wave));

/** Gives the one file of a folder that has a name. */
export function indexFiles(files: readonly ReadFile[]): (name: string | undefined) => ReadFile | undefined {
  const named = files.flatMap((file) => [...new Set(listNames(file))].map((name) => ({ name, file })));
  const byName = indexBy(named, ({ name }) => name || undefined);
  return (name) => {
    const [found, rival] = byName.get(sameNumber(name ?? "")) ?? [];
    return rival ? undefined : found?.file;
  };
}

/** Puts a file's steps after those of the files that it says it needs. */
export function linkFile(
  file: ReadFile,
  files: readonly ReadFile[],
  findFile: ReturnType<typeof indexFiles>,
  book: OrderBook,
  needsOtherFolders: boolean,
): void {
  const [ids, declared, wave] = [listStepIds(file), declaredNeeds(file), readWave(file)];
  const resolve = (need: Need, number?: string) => ({
    ...need,
    other: findFile(need.text.replace(/\.md$/, "")) ?? findFile(number),
  });
  const stated = (declared ?? []).map((need) => resolve(need, readNumbers(need.text)));
  const written = writtenNeeds(file).map((need) => {
    const label = readLabel(need.text);
    return resolve(need, label?.kind === "other" ? undefined : label?.number);
  });
  const linked = [...stated, ...written].filter(({ other }) => other && other !== file);
  for (const { other = file, line } of linked) book.link(ids, listStepIds(other), line);
  if (linked.length === 0 && wave > 0)
    book.link(ids, files.filter((other) => readWave(other) < wave).flatMap(listStepIds), 1);
  // What is said of a file frees it from the other files, but not its steps from each other.
  if (declared && stated.every(({ other }) => other)) book.state(ids.slice(0, 1));
  // Within its own file, another file's name meant nothing.
  book.problems = book.problems.filter((problem) => !linked.some(({ line }) => line === problem.line));
  for (const { text, line, other } of stated) if (!other && !needsOtherFolders) book.reportUnknown(text, line, ids);
}

/** What other files may call this one: its id, its name, and the numbers in those. */
function listNames({ document, structure, steps }: ReadFile): string[] {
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
