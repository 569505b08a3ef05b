import { LIMITS, type Limit, pastLimit } from "../limits.js";
import { PlanError } from "../messages/diagnostics.js";
import { oneLine, visible } from "../text/visible.js";
import { fieldRole } from "../vocabulary/labels.js";
import { nounKind } from "../vocabulary/numbering.js";
import { jsonOutline, yamlOutline } from "./data.js";
import { readBlocks } from "./markdown/blocks.js";
import { outline } from "./markdown/outline.js";
import { checkShape } from "./markdown/shape-limits.js";
import { asMarkdown } from "./markdown/typed-lines.js";
import { adopt, createPart, type Part } from "./part.js";

/** A plan as an outline, whatever its format. */
export interface PlanDocument {
  format: "markdown" | "json" | "yaml";
  lines: string[];
  root: Part;
  frontMatter: Part | undefined;
  /** Lines on which a fence or comment opens and never closes. */
  unclosed: number[];
}

const JSON_START = /^\s*(?:\/\/.*\s+|\/\*[^*]*\*\/\s*)*(?:\{(?![{%])|\[\s*(?:[{"]|\]\s*$))/;
const YAML_KEY = /^([A-Za-z_\u00c0-\u024f][\w\u00c0-\u024f-]*):(?: +(.*))?$/;
const YAML_ENTRY = /^\s*- +[a-z_][\w-]*:(?: |$)/;

export function readDocument(input: string): PlanDocument {
  checkBytes(input, "jsonBytes");
  if (input.includes("\0")) throw new PlanError("binary", {});
  const lines = visible(input.replace(/\r\n?/g, "\n"))
    .split("\n")
    .map((line) => line.trimEnd());
  unwrap(lines);
  const text = lines.join("\n");
  if (text.trim() === "") throw new PlanError("empty", {});
  const plain = { lines, frontMatter: undefined, unclosed: [] };
  if (JSON_START.test(text)) return { ...plain, format: "json", root: jsonOutline(text) };
  checkBytes(text, "markdownBytes");
  if (lines.length > LIMITS.lines) throw pastLimit("lines");
  if (isYaml(lines)) return { ...plain, format: "yaml", root: yamlOutline(text) };
  checkShape(lines);
  const { blocks, frontMatter, unclosed } = readBlocks(asMarkdown(lines));
  const meta = frontMatter === undefined ? undefined : readFrontMatter(frontMatter);
  if (frontMatter !== undefined && !meta) {
    // The first `---` was a rule, and what follows it is the plan's own text.
    return { ...readDocument(["", ...lines.slice(1)].join("\n")), lines };
  }
  return { format: "markdown", lines, root: outline(blocks), frontMatter: meta, unclosed };
}

/** A plan that was copied from a chat may be one fence from its first line to its last. */
function unwrap(lines: string[]): void {
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  const [, fence, language] = /^(`{3,}) ?(json|ya?ml|markdown|md|)$/i.exec(lines[first] ?? "") ?? [];
  if (!fence || last <= first || lines[last] !== fence || !(language || JSON_START.test(lines[first + 1] ?? "")))
    return;
  const opensAgain = lines.slice(first + 1, last).find((line) => line.startsWith(fence)) === fence;
  if (!opensAgain) lines[first] = lines[last] = "";
}

function checkBytes(text: string, limit: Limit): void {
  if (Buffer.byteLength(text) > LIMITS[limit]) throw pastLimit(limit);
}

export function namesSteps(key: string): boolean {
  const kind = nounKind(
    key
      .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ")
      .split(" ")
      .at(-1) ?? "",
  );
  return (kind !== undefined && kind !== "other") || /^(?:todos|items|features|plan)$/i.test(key);
}

/** YAML has only keys, lists and comments at the margin, and a key that names steps over a list of more than prose. */
function isYaml(lines: readonly string[]): boolean {
  const content = lines.filter((line) => line !== "" && !line.trimStart().startsWith("#"));
  const body = content[0] === "---" ? content.slice(1) : content;
  if (!body.every((line) => /^(?:\s|- |\.\.\.$)/.test(line) || YAML_KEY.test(line))) return false;
  if (YAML_ENTRY.test(body[0] ?? "")) return !lines.some((line) => line.startsWith("#"));
  return body.some((line, i) => {
    const [, key, value] = YAML_KEY.exec(line.trim()) ?? [];
    const isList = /^\s*- (?!\[.?\])|^\s+[\w-]+:$/.test(body[i + 1] ?? "") || value?.startsWith("[");
    return key !== undefined && /^[a-z]/.test(key) && isList && namesSteps(key);
  });
}

/** Loading the YAML parser takes about as long as starting Node, so plain `key: value` lines are read without it. */
function readFrontMatter(yaml: string): Part | undefined {
  const entries = yaml.split("\n").map((line) => YAML_KEY.exec(line));
  const first = yaml.split("\n").findIndex((line) => line !== "" && !line.startsWith("# "));
  if (first >= 0 ? !entries[first] : yaml.trim() !== "") return undefined;
  if (entries.some((entry) => entry?.[1] && !entry[2] && namesSteps(entry[1]))) {
    try {
      return yamlOutline(yaml, 2);
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
    }
  }
  const meta = createPart("root", "", 1);
  entries.forEach((entry, i) => {
    const [, name = "", value = ""] = entry ?? [];
    if (!/^[^>|]/.test(value) || !fieldRole(name)) return;
    adopt(meta, createPart("field", oneLine(value.replace(/^(["'])(.*)\1$/, "$2")), i + 2, { name }));
  });
  return meta;
}
