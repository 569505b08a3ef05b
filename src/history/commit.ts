import { GIT_WRITES, TRAILERS } from "../catalog/trailers.js";
import { oneLine } from "../text/visible.js";

export interface Commit {
  hash: string;
  message: string;
  /** For a plan's path as the message has it, how that plan is cited today; `null` if it is none of those asked for. */
  paths?: Readonly<Record<string, string | null>> | undefined;
  /** For a hash that the message reverts, the commits that this takes back: of a merge, all that it brought in. */
  reverted?: Readonly<Record<string, readonly string[]>> | undefined;
}

/** A trailer that names a step or a phase, with the plan and the state that go with it. */
export interface Trailer {
  file: string;
  key: string;
  value: string;
  state: string;
}

/** One message as it was first written. A squashed commit holds several. */
export interface Entry {
  commit: Commit;
  /** What a revert may call it: by its own hash or subject, or by those of a commit that holds it or that it copies. */
  hashes: string[];
  subjects: string[];
  trailers: Trailer[];
  reverts: { hash: string; mainline: string | undefined }[];
  revertedSubject: string | undefined;
}

const TRAILER = /^([A-Za-z][\w-]*) ?: *(.*)$/;
/** What git and people put among trailers: "(cherry picked from …)", "# Conflicts:", "[rebased]". */
const ASIDE = /^[(#[]/;
/** A forge's squash lists its commits as bullets, and adds the request's number to the subject. */
const BULLET = /\n\n\* /;
const REQUEST_NUMBER = / \(#\d+\)(?="*$)/g;

/** The oldest first. */
export function parseCommit(commit: Commit): Entry[] {
  return unfold(commit.message.replaceAll("\r", ""), [commit.hash], [], commit);
}

/** One spelling for a path, however it was typed. */
export function samePath(path: string): string {
  return oneLine(path)
    .replaceAll("\\", "/")
    .replace(/(?<=^|\/)(?:\.\/+)+/g, "");
}

function unfold(message: string, known: string[], outer: string[], commit: Commit): Entry[] {
  const squashed = [...`${message}\n`.matchAll(GIT_WRITES.squashed)].reverse();
  const own = `${message}\n`.replace(GIT_WRITES.squashed, "");
  const hashes = [...known, ...[...own.matchAll(GIT_WRITES.pickedFrom)].map(([, hash = ""]) => hash)];
  const subjects = [...outer, readSubject(own)];
  const quoted = squashed.flatMap(([, hash = "", text = ""]) =>
    unfold(text.replace(/^ {4}/gm, "").trim(), [...hashes, hash], subjects, commit),
  );
  const listed = own.split(BULLET).map((text) => {
    const [, verb, subject] = GIT_WRITES.revertSubject.exec(readSubject(text)) ?? [];
    return {
      commit,
      hashes,
      subjects: [...subjects, readSubject(text)],
      trailers: parseTrailers(text),
      reverts: [...text.matchAll(GIT_WRITES.revertBody)].map(([, hash = "", mainline]) => ({ hash, mainline })),
      revertedSubject: verb === "Reapply" ? `Revert "${subject}"` : subject,
    };
  });
  return [...quoted, ...listed];
}

function readSubject(message: string): string {
  return (message.split("\n", 1)[0] ?? "").trim().replace(REQUEST_NUMBER, "");
}

/** One commit may close steps of several plans. */
function parseTrailers(message: string): Trailer[] {
  const lines = message
    .split(/\n\s*\n/)
    .slice(1)
    .map((paragraph) =>
      paragraph
        .trim()
        .replace(/\n[ \t]+/g, " ")
        .split("\n"),
    )
    .filter((paragraph) => paragraph.every((line) => TRAILER.test(line) || ASIDE.test(line)))
    .flat();
  let set: { file?: string; state?: string; named: { key: string; value: string }[] } = { named: [] };
  const sets = [set];
  for (const line of lines) {
    const [, written = "", value = ""] = TRAILER.exec(oneLine(line)) ?? [];
    const key = Object.values(TRAILERS).find((known) => known.toLowerCase() === written.toLowerCase());
    if (key === TRAILERS.file && set.file !== undefined) {
      set = { named: [] };
      sets.push(set);
    }
    if (key === TRAILERS.file) set.file = samePath(value);
    else if (key === TRAILERS.state) set.state ??= value;
    else if (key) set.named.push({ key, value });
  }
  return sets.flatMap(({ file, state = "", named }) => (file ? named.map((one) => ({ ...one, file, state })) : []));
}
