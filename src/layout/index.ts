import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/index.js";
import type { Options } from "../options.js";
import { visible } from "../text/index.js";
import { type Arrangement, arrangeFile, arrangeFolder } from "./arrange.js";
import { createLister } from "./patterns.js";

export * from "./arrange.js";
export * from "./patterns.js";

/** The files of one plan, what each is for, and the part of them that is to be read. */
export interface PlanFiles extends Arrangement, Pick<Options, "split" | "section"> {
  /** The path that was asked for, which may be a companion's. Empty for an inline plan. */
  given: string;
  isGivenFolder: boolean;
  texts: ReadonlyMap<string, string>;
}

/** Arranges a plan and the files around it, as the layout that fits them has it. */
export function gatherFiles(text: string, options: Options): PlanFiles {
  const given = options.path === undefined ? "" : citePath(options.path).replace(/(?<=.)\/+$/, "");
  const texts = new Map((options.files ?? []).map((file) => [citePath(file.path), file.text]));
  const inside = given === "" || texts.has(given) ? [] : createLister([...texts.keys()])(given);
  const isGivenFolder = inside.length > 0 || (text === "" && texts.size > 0 && !texts.has(given));
  if (!isGivenFolder && !texts.has(given)) texts.set(given, text);
  const list = createLister([...texts.keys()]);
  const found = isGivenFolder ? arrangeFolder(given, list) : arrangeFile(given, list, options.section !== undefined);
  if (!found) throw new PlanError("no-plan-in-folder", { path: given, plans: [] });
  if (found.tasks.length > LIMITS.files) throw pastLimit("files");
  const { corrections: saved, split = saved?.split, section = saved?.section } = options;
  return { ...found, given, isGivenFolder, texts, split, section };
}

/** A path for a command. One that a command would have to spell differently is refused, since it would lead nowhere. */
export function citePath(path: string): string {
  const shown = visible(path);
  if (/[`\n\t]/.test(shown) || shown.length < path.normalize("NFC").length) throw new PlanError("bad-path", { path });
  return shown;
}
