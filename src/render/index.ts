import type { Result } from "../result.js";
import { batchSteps, renderOverview, renderSteps } from "./markdown.js";
import { renderMermaid } from "./mermaid.js";

export type Format = "markdown" | "commands" | "json" | "prompt" | "mermaid";

/** A dry run has no lines to print, so its `commands` and `prompt` are its report. */
export function formatFor(result: Result, format: Format): Format {
  return result.dryRun && (format === "commands" || format === "prompt") ? "markdown" : format;
}

export function render(result: Result, format: Format = "markdown"): string {
  switch (formatFor(result, format)) {
    case "markdown":
      return renderOverview(result) + renderSteps(result);
    case "commands":
      return batchSteps(result)
        .map(({ command }) => `${command}\n`)
        .join("");
    case "prompt":
      return batchSteps(result)
        .map(({ prompt }) => `${prompt}\n`)
        .join("\n");
    case "mermaid":
      return renderMermaid(result);
    case "json":
      return `${JSON.stringify(result, null, 2)}\n`;
  }
}
