import manifest from "../../package.json" with { type: "json" };
import { PlanError } from "../messages/diagnostics.js";
import { errorMessage, wordingFor } from "../messages/index.js";
import { earlyLocale, type Flags, type Invocation, parseInvocation } from "./flags.js";
import type { Session } from "./open-plan.js";
import { print, warn } from "./terminal.js";

/** Runs one command line and gives its exit code. */
export async function main(argv: readonly string[]): Promise<number> {
  const session = { locale: earlyLocale(argv, process.env) };
  try {
    const invocation = parseInvocation(argv);
    if ("flags" in invocation) return await runCommand(invocation, session);
    print(invocation.command === "help" ? wordingFor(session.locale).help : `${manifest.version}\n`);
    return 0;
  } catch (thrown) {
    const error = thrown instanceof PlanError ? thrown : new PlanError("internal", { cause: String(thrown) }, 3);
    warn(`plan-orquestar: ${errorMessage(error, session.locale)}`);
    return error.exitCode;
  }
}

/** Each command is loaded only when it is the one asked for. */
async function runCommand(invocation: Extract<Invocation, { flags: Flags }>, session: Session): Promise<number> {
  switch (invocation.command) {
    case "set":
      return (await import("./set.js")).set(invocation.plan, invocation.step, invocation.flags, session);
    case "generate":
      if (invocation.flags.format === "review")
        return (await import("./review.js")).review(invocation.plan, invocation.flags, session);
      return (await import("./generate.js")).generate(invocation.plan, invocation.flags, session);
    case "list":
      return (await import("./list.js")).list(invocation.flags, session.locale);
    case "next":
      return (await import("./next.js")).next(invocation.plan, invocation.flags, session);
    case "setup":
      return (await import("./setup.js")).setup(invocation.flags, session.locale);
    case "doctor":
      return (await import("./doctor.js")).doctor(invocation.flags, session.locale);
  }
}
