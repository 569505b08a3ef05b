export * from "./answer.js";
export * from "./apply.js";
export * from "./digest.js";
export * from "./format.js";
export * from "./merge.js";
export * from "./unfounded.js";
