import { catalogs } from "./builtin.js";
import type { Catalog } from "./catalog.js";
import { buildCatalog } from "./catalog-file.js";

/** @internal Its types name packages that users do not install. */
export * from "./builtin.js";
// Only the build checks the built-in data. As values, these schemas would bring all of zod into every run.
/** @internal */
export type * from "./builtin-schemas.js";
export * from "./catalog.js";
export * from "./catalog-file.js";
export * from "./features.js";
export * from "./patterns.js";

export function builtinCatalog(name: string): Catalog | undefined {
  return Object.hasOwn(catalogs, name) ? catalogs[name] : undefined;
}

export function defaultCatalog(): Catalog {
  return catalogs.ecc as Catalog;
}

/** Checks the parsed content of a catalogue file. `file` names it in the error. */
export function parseCatalog(content: unknown, file = "catalog"): Catalog {
  return buildCatalog(content, file, catalogs);
}
