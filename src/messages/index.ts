import { memoize } from "../collections.js";
import type { Diagnostic, Locale } from "../result.js";
import { oneLine } from "../text/index.js";
import { type ErrorArgs, formatMessage, type PlanError, type Problem, type ProblemArgs } from "./diagnostics.js";
import * as enCli from "./en/cli.js";
import * as enCorrections from "./en/corrections.js";
import { errors as enErrors } from "./en/errors.js";
import * as enOutput from "./en/output.js";
import { problems as enProblems, getTopic } from "./en/problems.js";
import * as esCli from "./es/cli.js";
import * as esCorrections from "./es/corrections.js";
import { errors as esErrors } from "./es/errors.js";
import * as esOutput from "./es/output.js";
import { problems as esProblems } from "./es/problems.js";

export * from "./diagnostics.js";
export * from "./en/problems.js";
export * from "./lists.js";

const en = { ...enOutput, ...enCli, ...enCorrections, errors: enErrors, problems: enProblems };
const es: Wording = { ...esOutput, ...esCli, ...esCorrections, errors: esErrors, problems: esProblems };

export type Wording = typeof en;
export { getTopic };

export function getWording(locale: Locale): Wording {
  return locale === "es" ? es : en;
}

export function toDiagnostic(problem: Problem, locale: Locale): Diagnostic {
  const { code, args, line, source } = problem;
  const message = oneLine(formatMessage<ProblemArgs, keyof ProblemArgs>(getWording(locale).problems, code, args));
  return {
    code,
    severity: getTopic(problem) === "note" ? "info" : "warning",
    message,
    line,
    ...(source && { source }),
  };
}

export function errorMessage({ code, args, file }: PlanError, locale: Locale): string {
  const message = formatMessage<ErrorArgs, keyof ErrorArgs>(getWording(locale).errors, code, args);
  return oneLine(file ? `${file}: ${message}` : message);
}

/** A phrase of `task` with its blanks filled in. */
export function fill(phrase: string, ...values: (string | number)[]): string {
  return betweenBlanks(phrase).reduce((text, next, i) => text + values[i - 1] + next);
}

const betweenBlanks = memoize((phrase) => phrase.split("{}"));
