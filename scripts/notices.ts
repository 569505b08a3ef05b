import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

type Manifest = Record<"name" | "version" | "license", string>;

/** The licences of the packages that are bundled, which must travel with their code. */
export function writeNotices(inputs: readonly string[], file: string): void {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license }: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const text = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${text ? readFileSync(join(folder, text), "utf8").trim() : ""}\n`;
  });
  writeFileSync(file, notices.join(`\n${"-".repeat(80)}\n\n`));
}
