import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The licences of the packages that are bundled, which must travel with their code. */
export function writeNotices(inputs, file) {
  const folders = new Set(
    inputs.map((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const text = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${text ? readFileSync(join(folder, text), "utf8").trim() : ""}\n`;
  });
  writeFileSync(file, notices.join(`\n${"-".repeat(80)}\n\n`));
}
