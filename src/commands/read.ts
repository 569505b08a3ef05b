import { closeSync, existsSync, openSync, readSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Catalog } from "../catalog/catalog.js";
import { builtinCatalog, defaultCatalog, parseCatalog } from "../catalog/index.js";
import type { Machine } from "../detect/machine.js";
import { citedPath, foldersUp, homePath, isInside, withHome } from "../detect/paths.js";
import { LIMITS, pastLimit } from "../limits.js";
import { PlanError } from "../messages/diagnostics.js";

const CHUNK = 2 ** 16;
const PROJECT_CATALOG = "plan-orquestar.json";

/** A path as commands cite it. The way to the project may lead through a link, as /tmp does on macOS. */
export function cite(given: string, { root }: Machine): string {
  const file = resolve(given);
  const real = isInside(file, root) ? file : join(realPath(dirname(file)), basename(file));
  const inHome = homePath(real, root, realPath(homedir()));
  if (isInside(real, root)) return inHome ?? citedPath(real, root);
  return homePath(file, root, homedir()) ?? inHome ?? citedPath(file, root);
}

/** With links followed, as far as the path exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

export function readText(path: string): string {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    for (let size = 0, read = 1; read > 0; size += read) {
      if (size > LIMITS.jsonBytes) throw pastLimit("jsonBytes");
      const chunk = Buffer.allocUnsafe(CHUNK);
      read = readSync(descriptor, chunk);
      chunks.push(chunk.subarray(0, read));
    }
  } catch (error) {
    if (error instanceof PlanError) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") throw new PlanError("not-found", { path });
    throw code === "EISDIR"
      ? new PlanError("is-folder", { path })
      : new PlanError("unreadable", { path: path.slice(0, 200), cause: code });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return decode(chunks, path);
}

export async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.jsonBytes) throw pastLimit("jsonBytes");
  }
  return decode(chunks, "stdin");
}

function decode(chunks: Buffer[], path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new PlanError("not-utf8", { path });
  }
}

/** The catalogue of --catalog, else the project's own file, else ECC. */
export function readCatalog(
  given: string | undefined,
  { cwd, root }: Machine,
): { catalog: Catalog; file: string | undefined } {
  const builtin = given === undefined ? undefined : builtinCatalog(given);
  const file = builtin
    ? undefined
    : ((given && withHome(given, homedir())) ??
      foldersUp(cwd, root)
        .map((folder) => join(folder, PROJECT_CATALOG))
        .find((path) => existsSync(path)));
  if (file === undefined) return { catalog: builtin ?? defaultCatalog(), file };
  if (!existsSync(file)) throw new PlanError("unknown-catalog", { name: file });
  const text = readText(file);
  try {
    return { catalog: parseCatalog(JSON.parse(text), file), file };
  } catch (error) {
    throw error instanceof SyntaxError
      ? new PlanError("bad-catalog", { file, field: "JSON", problem: error.message })
      : error;
  }
}
