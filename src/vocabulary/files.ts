import { type FileFacts, fileFacts } from "../catalog/index.js";
import { memoize } from "../collections.js";
import { LETTER } from "../text/index.js";

export type FileKind = keyof FileFacts["kinds"] | "source";

const KINDS = Object.entries(fileFacts.kinds).map(([kind, patterns]) => ({
  kind: kind as FileKind,
  pattern: new RegExp(patterns.join("|")),
}));
const LANGUAGE_BY_EXTENSION = new Map(
  Object.entries(fileFacts.languages).flatMap(([language, { extensions }]) => extensions.map((ext) => [ext, language])),
);

const PATH_CHAR = `[${LETTER}0-9_.~*@$+/\\\\-]`;
const PLACEHOLDER = "\\[[\\w.]{1,30}\\]|<[\\w-]{1,30}>|\\{[\\w,.-]{1,60}\\}|\\([\\w-]{1,30}\\)(?=/)";
const PATH_LIKE = new RegExp(`(?:\\w+://)?(?:${PATH_CHAR}|${PLACEHOLDER})+`, "g");
const MAY_NAME_FILE = /\.[A-Za-z]|\/|file|README|CHANGELOG|CONTRIBUTING/;

export const PROJECT_LANGUAGES = Object.keys(fileFacts.languages).filter((language) => language !== "unknown");

/** "unknown" for source in a language without agents; nothing for a file that is not source. */
export function languageOfFile(path: string): string | undefined {
  const dot = path.lastIndexOf(".");
  return dot < 0 ? undefined : LANGUAGE_BY_EXTENSION.get(path.slice(dot + 1));
}

export const kindOfFile = memoize((path): FileKind | undefined => {
  if (!MAY_NAME_FILE.test(path)) return undefined;
  const forward = path.replaceAll("\\", "/");
  return KINDS.find(({ pattern }) => pattern.test(forward))?.kind ?? (languageOfFile(path) ? "source" : undefined);
});

/** The files and folders that a text names, and where. */
export function findFiles(text: string): { path: string; at: number }[] {
  if (!MAY_NAME_FILE.test(text)) return [];
  const found: { path: string; at: number }[] = [];
  for (const { 0: raw, index } of text.matchAll(PATH_LIKE)) {
    if (raw.length > 300 || !MAY_NAME_FILE.test(raw) || raw.includes("://")) continue;
    if (text.charAt(index + raw.length) === "(") continue;
    const path = raw.replace(/^@(?!\/)|^\.\/|\.+$/g, "");
    // "Cannon.js" in prose is a library.
    if (/^[A-Z][a-z]+\.js$/.test(path) && text.charAt(index - 1) !== "`") continue;
    if (isFile(path) || (/^[\w.][^*]*\/$/.test(path) && text.charAt(index - 1) === "`"))
      found.push({ path, at: index });
  }
  return found;
}

function isFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (fileFacts.notFiles.includes(path.toLowerCase()) || /^\.[a-z]{1,2}$|^\.(?:tsx|jsx|json|ya?ml)$/.test(name))
    return false;
  return kindOfFile(name) !== undefined;
}

/** What work on a file is. Configuration speaks for nothing. */
export function tagOfFile(path: string): "impl" | "test" | "docs" | "build" | "db" | undefined {
  const kind = kindOfFile(path);
  return kind === "source" || kind === "asset" || kind === "prompt" ? "impl" : kind === "config" ? undefined : kind;
}
