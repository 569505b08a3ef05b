export type { Catalog, Role } from "./catalog/catalog.js";
export { builtinCatalog, parseCatalog } from "./catalog/index.js";
export { PlanError } from "./messages/diagnostics.js";
export type { Check, CodeName, Commit, Corrections, Install, Options, PlanFileText } from "./options.js";
export { orchestrate } from "./pipeline.js";
export { type BriefFile, renderBriefs } from "./render/briefs.js";
export { type Format, render } from "./render/index.js";
export type {
  Brief,
  Claim,
  CorrectedField,
  Correction,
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
