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
