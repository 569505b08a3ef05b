import type { Locale } from "../result.js";
import * as en from "./en/corrections.js";
import * as es from "./es/corrections.js";

export type Wording = typeof en;

/** Apart from the other messages, since only `set` and the review need them. */
export function correctionWords(locale: Locale): Wording {
  return locale === "es" ? es : en;
}
