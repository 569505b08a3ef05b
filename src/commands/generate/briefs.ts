import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { briefPath } from "../../assemble/brief.js";
import { tryStat } from "../../detect/index.js";
import { PlanError } from "../../messages/index.js";
import { renderBriefs } from "../../render/briefs.js";
import type { Result } from "../../result.js";
import { slug } from "../../text/index.js";
import type { PlanSource } from "../shared/source.js";
import { checkOwnership, guarded, readOwned, sha256, stamp, writeTogether } from "../shared/write.js";

/** Where one plan's briefs go. */
interface BriefsPlace {
  folder: string;
  /** Tells this plan's briefs from another's. */
  owner: string;
}

/** A brief without the comment is known by the plan that it cites. */
const OWNER = [/^<!-- plan ([0-9a-f]{8}) -->$(?![\s\S]*^<!-- plan )/m, /^- \*\*Plan\*\*: `(.+?)`/m] as const;
const LONGEST_NAME = 16;

const toId = (name: string) => sha256(name).slice(0, 8);

/** The folder that was asked for or, where another plan's briefs are there, one inside it. */
export function placeBriefs(given: string, { path, text }: PlanSource, section: string | undefined): BriefsPlace {
  const owner = toId([path ?? text, ...(section === undefined ? [] : [section])].join("\n"));
  const name = slug(basename(path ?? "inline").replace(/\.\w+$/, "")).slice(0, LONGEST_NAME);
  const inner = join(given, `${name || "plan"}-${owner}`);
  const isTaken = tryStat(inner) !== undefined || listBriefs(given).some((brief) => brief.owner !== owner);
  return { folder: isTaken ? inner : given, owner };
}

/** Writes nothing unless every file may be written, and removes the briefs of steps that are gone. Gives their number. */
export function writeBriefs(result: Result, { folder, owner }: BriefsPlace, { mode }: PlanSource): number {
  const files = renderBriefs(result).map(({ name, content }) => ({
    path: join(folder, name),
    content: name.endsWith(".md") ? `${content}\n<!-- plan ${owner} -->` : content,
  }));
  const foreign = files.find((file) => checkOwnership(file) === "foreign");
  if (foreign) throw new PlanError("brief-in-the-way", { path: foreign.path });
  writeTogether(files.map(stamp), mode);
  const current = new Set(result.steps.map(({ id, title }) => briefPath(".", id, title)));
  for (const { path, owner: other } of listBriefs(folder))
    if (other === owner && !current.has(basename(path))) guarded(path, () => rmSync(path));
  return files.length - 1;
}

/** Those that nobody has edited. */
function listBriefs(folder: string): { path: string; owner: string }[] {
  const names = tryStat(folder)?.isDirectory() ? guarded(folder, () => readdirSync(folder)) : [];
  return names
    .filter((name) => /^\d\d.*\.md$/.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      const text = readOwned(path) ?? "";
      const [marked, cited] = OWNER.map((pattern) => pattern.exec(text)?.[1]);
      return cited === undefined ? [] : { path, owner: marked ?? toId(cited) };
    });
}
