import { readFileSync } from "node:fs";

/** The lines of fixtures/tagged-steps.txt, each as a plan of one step. */
export function taggedSteps(): { title: string; tags: string[]; plan: string }[] {
  const lines = readFileSync(new URL("../fixtures/tagged-steps.txt", import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const [tags = "", title = "", body = ""] = line.split(" | ");
      return { title, tags: tags === "-" ? [] : tags.split(","), plan: `## T1: ${title}\n\n${body}\n` };
    });
}
