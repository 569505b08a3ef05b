import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";

const LARGE = 2000;

/** JavaScript or JSON with its other characters escaped. V8 keeps such text in half the room, and reads it faster. */
export function inAscii(code: string): string {
  return code.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Runs src/catalog/builtin.ts now, and puts its exports in the bundle as data that is parsed on first use. */
export async function compiledCatalog(): Promise<Plugin> {
  const source = resolve("src/catalog/builtin.ts");
  const outfile = resolve("node_modules/.cache/plan-orquestar/builtin.mjs");
  mkdirSync(resolve(outfile, ".."), { recursive: true });
  const define = { "import.meta.url": JSON.stringify(pathToFileURL(source).href) };
  await build({
    entryPoints: [source],
    outfile,
    define,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  const data: Record<string, object> = await import(pathToFileURL(outfile).href);
  const parsed = (value: unknown) => `JSON.parse(${JSON.stringify(inAscii(JSON.stringify(value)))})`;
  const onFirstUse = ([key, value]: [string, unknown]) => {
    const name = JSON.stringify(key);
    if (JSON.stringify(value).length < LARGE) return `${name}: ${JSON.stringify(value)}`;
    return `get ${name}() { return Object.defineProperty(this, ${name}, { value: ${parsed(value)} })[${name}]; }`;
  };
  const contents = Object.entries(data)
    .map(([name, value]) => `export const ${name} = { ${Object.entries(value).map(onFirstUse).join(", ")} };`)
    .join("\n");
  return {
    name: "compiled-catalog",
    setup: (bundler) => bundler.onLoad({ filter: /catalog[\\/]builtin\.ts$/ }, () => ({ contents })),
  };
}

/**
 * Makes imports cost nothing until one of their functions is called. `modules` maps an import path to the functions
 * that are used from it; a capital initial marks a class. `files` names those that are loaded from a file of their own.
 */
export function deferredImports(modules: Record<string, string[]>, files: Record<string, string>): Plugin {
  const pattern = new RegExp(
    `^(?:${Object.keys(modules)
      .map((path) => path.replaceAll(".", "\\."))
      .join("|")})$`,
  );
  return {
    name: "deferred-imports",
    setup(bundler) {
      bundler.onResolve({ filter: /\.cjs$/, namespace: "deferred" }, ({ path }) => ({ path, external: true }));
      bundler.onResolve({ filter: pattern }, ({ path, namespace, resolveDir }) =>
        namespace === "deferred" ? undefined : { path, namespace: "deferred", pluginData: resolveDir },
      );
      bundler.onLoad({ filter: /./, namespace: "deferred" }, ({ path, pluginData }) => {
        const module = `require(${JSON.stringify(files[path] ?? path)})`;
        const call = (name: string) => `${/^[A-Z]/.test(name) ? "new " : ""}(${module}.${name})(...args)`;
        const functions = (modules[path] ?? []).map(
          (name) => `export function ${name}(...args) { return ${call(name)}; }`,
        );
        return { contents: functions.join("\n"), resolveDir: pluginData };
      });
    },
  };
}
