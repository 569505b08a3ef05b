export * from "./fold.js";
export * from "./tokens.js";
export * from "./visible.js";
