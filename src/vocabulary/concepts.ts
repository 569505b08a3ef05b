/** What a piece of a step is for, in the order in which the words of one field name outrank each other. */
export const FIELD_ROLES = [
  "outOfScope",
  "expected",
  "needs",
  "blocks",
  "acceptance",
  "files",
  "tags",
  "agents",
  "status",
  "limit",
  "deliverable",
  "goal",
  "note",
  "ignore",
  "run",
  "title",
  "action",
  "kind",
  "id",
] as const;
export type FieldRole = (typeof FIELD_ROLES)[number];
