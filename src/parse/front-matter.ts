import { PlanError } from "../messages/diagnostics.js";
import { fieldRole } from "../vocabulary/labels.js";
import { namesSteps } from "../vocabulary/numbering.js";
import { type Datum, dataOutline } from "./data.js";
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
