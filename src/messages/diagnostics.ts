import { errors } from "./en/errors.js";
import type { problems } from "./en/problems.js";

type Args<Table> = { [Code in keyof Table]: Table[Code] extends (args: infer Own) => string ? Own : never };
export type ErrorArgs = Args<typeof errors>;
export type ProblemArgs = Args<typeof problems>;

/** Something to say about a run that goes on. `step` limits it to runs that have that step in scope. */
export type Problem = {
  [Code in keyof ProblemArgs]: {
    code: Code;
    args: ProblemArgs[Code];
    line: number | null;
    step?: number | undefined;
    source?: string | undefined;
  };
}[keyof ProblemArgs];

/** Input that cannot be used (exit code 2), or a failed self-check (3). The message is in English. */
export class PlanError<Code extends keyof ErrorArgs = keyof ErrorArgs> extends Error {
  override readonly name = "PlanError";
  /** The file at fault, where that is not the one that was given. */
  file?: string;

  constructor(
    readonly code: Code,
    readonly args: ErrorArgs[Code],
    readonly exitCode: 2 | 3 = 2,
  ) {
    super(formatMessage<ErrorArgs, Code>(errors, code, args));
  }
}

/** Anything else that is thrown is a bug. */
export function asPlanError(thrown: unknown): PlanError {
  return thrown instanceof PlanError ? thrown : new PlanError("internal", { cause: String(thrown) }, 3);
}

/** Reads one of a plan's several files, so that an error names it. */
export function inFile<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlanError) Object.assign(error, { file: path, message: `${path}: ${error.message}` });
    throw error;
  }
}

export function formatMessage<Args, Code extends keyof Args>(
  table: { [Key in keyof Args]: (args: Args[Key]) => string },
  code: Code,
  args: Args[Code],
): string {
  return table[code](args);
}

/** A problem of one step, at its first line unless another is given. */
export function aboutStep<Code extends keyof ProblemArgs>(
  code: Code,
  { id, line }: { id: number; line: number },
  args: Omit<ProblemArgs[Code], "step">,
): Problem {
  return { code, args: { ...args, step: id }, line, step: id } as Problem;
}
