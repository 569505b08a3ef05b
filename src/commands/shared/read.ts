import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { builtinCatalog, defaultCatalog, parseCatalog } from "../../catalog/index.js";
import { attempt, expandHome, foldersUp, type Machine } from "../../detect/index.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { PlanError } from "../../messages/index.js";

const PROJECT_CATALOG = "plan-orquestar.json";
/** A device or a pipe may never end, so no more is read than shows it to be past the limit. */
const buffer = Buffer.allocUnsafe(LIMITS.jsonBytes + 1);

export function readText(path: string): string {
  let size = 0;
  try {
    const descriptor = openSync(path, "r");
    for (let read = 1; read > 0; size += read) read = readSync(descriptor, buffer.subarray(size));
    closeSync(descriptor);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") throw new PlanError("not-found", { path });
    if (code === "EISDIR") throw new PlanError("is-folder", { path });
    throw new PlanError("unreadable", { path: path.slice(0, 200), cause: code });
  }
  return decode(size, path);
}

export async function readStandardInput(): Promise<string> {
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.copy(buffer, size);
    if (size === buffer.length) break;
  }
  return decode(size, "stdin");
}

function decode(size: number, path: string): string {
  if (size === buffer.length) throw pastLimit("jsonBytes");
  const text = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(buffer.subarray(0, size)));
  if (text === undefined) throw new PlanError("not-utf8", { path });
  return text;
}

/** The catalogue of --catalog, else the project's own file, else ECC. */
export function readCatalog(given: string | undefined, { cwd, root }: Machine) {
  const builtin = builtinCatalog(given ?? "");
  const ofProject = foldersUp(cwd, root).map((folder) => join(folder, PROJECT_CATALOG));
  const file = given ? expandHome(given) : ofProject.find((path) => existsSync(path));
  if (builtin || !file) return { catalog: builtin ?? defaultCatalog() };
  if (!existsSync(file)) throw new PlanError("unknown-catalog", { name: file });
  try {
    return { catalog: parseCatalog(JSON.parse(readText(file)), file), catalogFile: file };
  } catch (error) {
    throw error instanceof SyntaxError
      ? new PlanError("bad-catalog", { file, field: "JSON", problem: error.message })
      : error;
  }
}
