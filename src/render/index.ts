import { PlanError } from "../messages/index.js";
import type { Result } from "../result.js";
import { renderOverview, renderSteps } from "./markdown.js";
import { renderMermaid } from "./mermaid.js";
import { pickSteps } from "./text.js";

export const FORMATS = ["markdown", "commands", "json", "prompt", "mermaid"] as const;
export type Format = (typeof FORMATS)[number];

/** A dry run has no lines to print, so its `commands` and `prompt` are its report. */
export function formatFor(result: Result, format: Format): Format {
  return result.dryRun && (format === "commands" || format === "prompt") ? "markdown" : format;
}

export function render(result: Result, format: Format = "markdown"): string {
  switch (formatFor(result, format)) {
    case "markdown":
      return renderOverview(result) + renderSteps(result);
    case "commands":
      return pickSteps(result)
        .map(({ command }) => `${command}\n`)
        .join("");
    case "prompt":
      return pickSteps(result)
        .map(({ prompt }) => `${prompt}\n`)
        .join("\n");
    case "mermaid":
      return renderMermaid(result);
    case "json":
      return `${JSON.stringify(result, null, 2)}\n`;
    default:
      throw new PlanError("bad-value", { flag: "format", value: String(format), expected: FORMATS.join("|") });
  }
}
