export * from "./answer.js";
export * from "./apply.js";
export * from "./follow.js";
export * from "./format.js";
export * from "./merge.js";
export * from "./snapshot.js";
export * from "./unfounded.js";
