export * from "./frame.js";
export * from "./pack.js";
export * from "./print.js";
export * from "./quote.js";
