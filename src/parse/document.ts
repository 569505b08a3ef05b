import { LIMITS, type Limit, pastLimit } from "../limits.js";
import { PlanError } from "../messages/index.js";
import { visible } from "../text/index.js";
import { isCsv, readCsv } from "./csv.js";
import { dataOutline } from "./data.js";
import { readFrontMatter } from "./front-matter.js";
import { isJson, isJsonLines, type RecordLink, readJson, readJsonLines } from "./json.js";
import { type Markdown, readMarkdown } from "./markdown/index.js";
import { descendants, type Part } from "./part.js";
import { refuseConflict, refuseMarkup } from "./refusals.js";
import { isYaml, readYaml } from "./yaml.js";

/** One file of a plan as an outline, whatever its format. Data has no `lines`: its parts say everything. */
export interface PlanDocument extends Markdown {
  format: "markdown" | "json" | "yaml" | "csv";
  frontMatter: Part | undefined;
  /** The lines of the front matter, as written. */
  front: string[];
  links?: RecordLink[];
}

const EMBEDDED_DATA = /data:[\w/+.-]+;base64,[A-Za-z0-9+/=]+/g;
const HEADING_ANCHOR = /^(#{1,6} .*?) *\{#[^{}\s]*\}$/;

/** Text to one tree with positions. `source` is how lines cite the file. */
export function parseDocument(input: string, source: string): PlanDocument {
  checkBytes(input, "jsonBytes");
  refuseMarkup(source, input.slice(0, 200));
  if (input.includes("\0")) throw new PlanError("binary", {});
  const lines = visible(input.replace(/\r\n?/g, "\n"))
    .split("\n")
    .map((line) => withoutExportMarks(line.trimEnd()));
  const document = readFormat(unwrapFence(lines), source);
  for (const root of [document.root, document.frontMatter])
    for (const part of root ? [root, ...descendants(root)] : []) part.source = source;
  return document;
}

function readFormat(lines: string[], source: string): PlanDocument {
  const text = lines.join("\n");
  if (text.trim() === "") throw new PlanError("empty", {});
  if (text.includes("<<<<<<<")) refuseConflict(lines);
  const data = { lines: [], frontMatter: undefined, front: [], unclosed: [] };
  if (isJsonLines(lines, source)) {
    const { data: records, links } = readJsonLines(lines);
    return { ...data, format: "json", root: dataOutline(records), links };
  }
  if (isJson(text)) return { ...data, format: "json", root: dataOutline(readJson(text)) };
  checkBytes(text, "markdownBytes");
  if (lines.length > LIMITS.lines) throw pastLimit("lines");
  if (isCsv(lines, source)) return { ...data, format: "csv", root: dataOutline(readCsv(lines), true) };
  if (isYaml(lines)) return { ...data, format: "yaml", root: dataOutline(readYaml(text)) };
  const { root: frontMatter, endLine = 0 } = readFrontMatter(lines) ?? {};
  const front = lines.slice(1, Math.max(0, endLine - 1));
  return { ...readMarkdown(lines.fill("", 0, endLine)), format: "markdown", frontMatter, front };
}

/** A plan that was copied from a chat may be one fence from its first line to its last. */
function unwrapFence(lines: string[]): string[] {
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  const [, fence, language] = /^(`{3,}) ?(json|ya?ml|markdown|md|)$/i.exec(lines[first] ?? "") ?? [];
  if (!fence || last <= first || lines[last] !== fence || !(language || isJson(lines[first + 1] ?? ""))) return lines;
  const opensAgain = lines.slice(first + 1, last).find((line) => line.startsWith(fence)) === fence;
  return opensAgain ? lines : lines.with(first, "").with(last, "");
}

function checkBytes(text: string, limit: Limit): void {
  if (Buffer.byteLength(text) > LIMITS[limit]) throw pastLimit(limit);
}

/** An exported document carries its images as text, and gives each heading an anchor. */
function withoutExportMarks(line: string): string {
  const plain = line.includes(";base64,") ? line.replace(EMBEDDED_DATA, "#") : line;
  return plain.endsWith("}") && plain.length < 2000 ? plain.replace(HEADING_ANCHOR, "$1") : plain;
}
