import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";

const LARGE = 8000;

/**
 * Runs src/catalog/builtin.ts now, and puts its exports in the bundle as data. Large values go to files in `folder`, which
 * are read on first use; the result gives the plugin for a bundle that finds that folder at `path`.
 */
export async function compiledCatalog(folder: string): Promise<(path: string) => Plugin> {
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
  const isLarge = (value: unknown) => JSON.stringify(value).length > LARGE;
  mkdirSync(folder, { recursive: true });
  for (const [name, values] of Object.entries(data))
    for (const [key, value] of Object.entries(values))
      if (isLarge(value)) writeFileSync(join(folder, `${name}-${key}.json`), JSON.stringify(value));

  return (path) => {
    const member = (name: string, [key, value]: [string, unknown]) => {
      const [quoted, file] = [JSON.stringify(key), JSON.stringify(`${path}/${name}-${key}.json`)];
      if (!isLarge(value)) return `${quoted}: ${JSON.stringify(value)}`;
      return `get ${quoted}() { return Object.defineProperty(this, ${quoted}, { value: require(${file}) })[${quoted}]; }`;
    };
    const contents = Object.entries(data)
      .map(
        ([name, values]) => `export const ${name} = { ${Object.entries(values).map((entry) => member(name, entry))} };`,
      )
      .join("\n");
    return {
      name: "compiled-catalog",
      setup(bundler) {
        bundler.onLoad({ filter: /catalog[\\/]builtin\.ts$/ }, () => ({ contents }));
        bundler.onResolve({ filter: /\.json$/ }, (file) =>
          file.path.startsWith(`${path}/`) ? { external: true } : undefined,
        );
      },
    };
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
