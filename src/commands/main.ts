import manifest from "../../package.json" with { type: "json" };
import { PlanError } from "../messages/diagnostics.js";
import { errorMessage, wordingFor } from "../messages/index.js";
import { earlyLocale, parseInvocation } from "./flags.js";
import { print, warn } from "./terminal.js";

/** Runs one command line and gives its exit code. Each command is loaded only when it is the one asked for. */
export async function main(argv: readonly string[]): Promise<number> {
  const session = { locale: earlyLocale(argv, process.env) };
  try {
    const invocation = parseInvocation(argv);
    switch (invocation.command) {
      case "set":
        return await (await import("./set.js")).set(invocation.plan, invocation.step, invocation.flags, session);
      case "generate":
        if (invocation.flags.format === "review")
          return await (await import("./review.js")).review(invocation.plan, invocation.flags, session);
        return await (await import("./generate.js")).generate(invocation.plan, invocation.flags, session);
      case "list":
        return await (await import("./list.js")).list(invocation.flags, session.locale);
      case "next":
        return await (await import("./next.js")).next(invocation.plan, invocation.flags, session);
      case "setup":
        return (await import("./setup.js")).setup(invocation.flags, session.locale);
      case "doctor":
        return await (await import("./doctor.js")).doctor(invocation.flags, session.locale);
      default:
        print(invocation.command === "help" ? wordingFor(session.locale).help : `${manifest.version}\n`);
        return 0;
    }
  } catch (thrown) {
    const error = thrown instanceof PlanError ? thrown : new PlanError("internal", { cause: String(thrown) }, 3);
    warn(`plan-orquestar: ${errorMessage(error, session.locale)}`);
    return error.exitCode;
  }
}
