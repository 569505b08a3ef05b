export { readSentence as record } from "./read-sentence.js";
