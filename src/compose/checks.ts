import type { Check } from "../options.js";
import { quoteWord } from "../text/index.js";
import { kindOfFile, languageOfFile } from "../vocabulary/index.js";

const MOST_PACKAGES = 2;

/** The project's commands for the packages that hold these files. A `configured` one overrules in and below its folder. */
export function checkCommands(
  files: readonly string[],
  language: string,
  configured: readonly Check[],
  found: readonly Check[],
): string[] {
  const sources = files.filter(languageOfFile);
  // No test runs a pipeline's file or a document.
  if (files.length > 0 && files.every((file) => kindOfFile(file) === "build" || kindOfFile(file) === "docs")) return [];
  const chosen = (sources.length > 0 ? sources : files.length > 0 ? files : [""]).flatMap((file) => {
    const wanted = languageOfFile(file);
    const fitting = found.filter((check) => !check.language || !wanted || check.language === wanted);
    const holding = (checks: readonly Check[]) =>
      checks
        .filter(({ folder }) => folder === "." || file.startsWith(`${folder}/`))
        .sort(
          (a, b) =>
            measureDepth(b) - measureDepth(a) || Number(b.language === language) - Number(a.language === language),
        )[0];
    // A path may be written from its package's folder, and then only its language tells which that is.
    const [only, other] = fitting.filter((check) => (wanted ? check.language === wanted : file === ""));
    return holding(configured) ?? holding(fitting) ?? (only && !other ? only : []);
  });
  return [...new Set(chosen)].slice(0, MOST_PACKAGES).map(printCheck);
}

/** As it is run from the project's root. */
export function printCheck({ folder, command }: Check): string {
  return folder === "." ? command : `cd ${quoteWord(folder)} && ${command}`;
}

function measureDepth({ folder }: Check): number {
  return folder === "." ? 0 : folder.length;
}
