import { PlanError } from "../messages/index.js";
import { fieldRole, namesSteps } from "../vocabulary/index.js";
import { type Datum, dataOutline, getMember } from "./data.js";
import type { Part } from "./part.js";
import { readYaml, YAML_KEY } from "./yaml.js";

/** The fields between the first two `---`, and the line of the second. Nothing if those are rules around text. */
export function readFrontMatter(lines: readonly string[]): { root: Part; endLine: number } | undefined {
  const end = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  const yaml = lines.slice(1, Math.max(end, 0));
  const first = yaml.find((line) => line !== "" && !line.startsWith("# "));
  if (end < 0 || (first === undefined ? yaml.some(Boolean) : !YAML_KEY.test(first))) return undefined;
  return { root: dataOutline(readFields(yaml)), endLine: end + 1 };
}

/** One field of the front matter, whose lines start on line 2. It is read alone, so a fault in another does not hide it. */
export function frontField(front: readonly string[], key: string): Datum | undefined {
  const at = front.findIndex((line) => line.startsWith(`${key}:`));
  if (at < 0) return undefined;
  const end = front.findIndex((line, i) => i > at && /^[^\s#-]/.test(line));
  const lines = front.slice(at, end < 0 ? undefined : end);
  const value = lines
    .join(" ")
    .slice(key.length + 1)
    .trim();
  const written = { value, line: at + 2, endLine: at + 2 };
  if (lines.length === 1 && /^(?:\w[^#]*|)$/.test(value)) return written;
  if (value === "[]") return { ...written, value: [] };
  try {
    return getMember(readYaml(lines.join("\n"), at + 2), key);
  } catch (error) {
    if (error instanceof PlanError) return written;
    throw error;
  }
}

/** Loading the YAML parser takes about as long as starting Node, so plain `key: value` lines are read without it. */
function readFields(yaml: readonly string[]): Datum {
  const entries = yaml.map((line) => YAML_KEY.exec(line) ?? []);
  if (entries.some(([, key, value]) => key && !value && namesSteps(key))) {
    try {
      return readYaml(yaml.join("\n"), 2);
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
    }
  }
  const fields = entries.flatMap(([, name = "", written = ""], i) => {
    const value = /^(["'])(.*)\1$/.exec(written)?.[2] ?? written.replace(/ #.*/, "");
    return /^[^>|]/.test(written) && fieldRole(name) ? [[name, { value, line: i + 2, endLine: i + 2 }] as const] : [];
  });
  return { value: new Map(fields), line: 1, endLine: 1 };
}
