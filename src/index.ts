export type { Catalog, Role } from "./catalog/catalog.js";
export { builtinCatalog, parseCatalog } from "./catalog/index.js";
export type { Correction, Corrections } from "./corrections/format.js";
export type { Commit } from "./history/commit.js";
export { PlanError } from "./messages/diagnostics.js";
export type { Check, Install, Options, PlanFileText } from "./options.js";
export { orchestrate } from "./pipeline.js";
export { type BriefFile, renderBriefs } from "./render/briefs.js";
export { type Format, render } from "./render/index.js";
export type {
  Brief,
  CorrectedField,
  Diagnostic,
  Locale,
  Mode,
  Result,
  Risk,
  Size,
  Skill,
  Status,
  Step,
  StructureKind,
  TagEvidence,
} from "./result.js";
