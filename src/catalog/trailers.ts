/** The commit trailers that finish a step. Stored commits depend on these names. */
export const TRAILERS = { file: "Plan-File", step: "Plan-Step", phase: "Fase", state: "Estado" };
