import { groupBy } from "../collections.js";
import type { Commit } from "../options.js";
import { oneLine } from "../text/index.js";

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
  const pairs = lines.flatMap((line) => {
    const [, written = "", value = ""] = TRAILER.exec(oneLine(line)) ?? [];
    return Object.values(TRAILERS).flatMap((key) =>
      key.toLowerCase() === written.toLowerCase() ? { key, value } : [],
    );
  });
  let files = 0;
  return groupBy(pairs, ({ key }) => (key === TRAILERS.file ? ++files : files || 1)).flatMap((set) => {
    const [file, state = ""] = [TRAILERS.file, TRAILERS.state].map((key) => set.find((one) => one.key === key)?.value);
    const named = set.filter(({ key }) => key === TRAILERS.step || key === TRAILERS.phase);
    return file ? named.map((one) => ({ ...one, file: samePath(file), state })) : [];
  });
}

/** The commit trailers that finish a step. Stored commits depend on these names. */
export const TRAILERS = { file: "Plan-File", step: "Plan-Step", phase: "Fase", state: "Estado" };

/** What git itself writes into a message. It does not translate these. */
export const GIT_WRITES = {
  /** Every message that one of the `revert` patterns matches has this word. */
  revertWord: "revert",
  revertSubject: /^(Revert|Reapply) "(.*)"$/,
  /** The reverted commit and, if it is a merge, the parent that stays. */
  revertBody: /^This reverts commit ([0-9a-f]{7,64})\b(?:.*, reversing\s+changes made to ([0-9a-f]{7,64})\b)?/gm,
  pickedFrom: /^\(cherry picked from commit ([0-9a-f]{7,64})\)/gm,
  /** One commit as `merge --squash` quotes it: its hash, its headers, and its message indented. */
  squashed: /^commit ([0-9a-f]{7,64})\b.*\n(?:[A-Z]\w*: .*\n)+((?: {4}.*\n|\n)*)/gm,
};
