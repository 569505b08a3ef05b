import { drawDependencies, type Tool } from "./project.js";

interface PhaseIndex {
  waves: Record<string, string[]>;
  runnable: string[];
}

export const gsd: Tool = {
  name: "gsd",
  release: "@opengsd/gsd-core@1.14.0",
  generate(dice) {
    const code = dice.oneIn(4) ? "BUS" : undefined;
    const folder = `.planning/phases/${code ? `${code}-` : ""}02-stops`;
    const ids = dice.count(3, 7).map((n) => `02-0${n}`);
    const needs = drawDependencies(ids, dice);
    const findWave = (id: string): number => 1 + Math.max(0, ...(needs.get(id) ?? []).map(findWave));
    const files: Record<string, string> = {
      ".planning/config.json": JSON.stringify({ project_code: code }),
      ".planning/STATE.md": "# State\n\n## Current Position\n\nPhase: 2 of 2 (Stops)\n",
    };
    const statuses = new Map<string, string | false>();
    // The map has each plan after those that it needs.
    for (const [id, needed] of needs) {
      const tasks = dice
        .count(1, 3)
        .map(
          (n) =>
            `<task type="auto">\n<name>Task ${n}: ${dice.title()}</name>\n<action>Keep to one page.</action>\n<done>The list shows.</done>\n</task>\n`,
        );
      const listed = JSON.stringify([...needed, ...(dice.oneIn(5) ? ["01-01"] : [])]);
      files[`${folder}/${id}-PLAN.md`] =
        `---\nphase: 02-stops\nwave: ${findWave(id)}\ndepends_on: ${listed}\nautonomous: true\n---\n\n<tasks>\n${tasks.join("\n")}</tasks>\n`;
      const status =
        needed.every((other) => statuses.get(other) === "complete") &&
        dice.pick(["", "", "", "complete", "complete", "complete", "halted", "blocked"]);
      statuses.set(id, status);
      if (status) files[`${folder}/${id}-SUMMARY.md`] = `---\nphase: 02-stops\nstatus: ${status}\n---\n\n# Summary\n`;
      else if (dice.oneIn(6)) files[`${folder}/${id}-REVIEW-FIX-SUMMARY.md`] = "# Two fixes\n";
    }
    return {
      files,
      identify: ({ source }) => /(\d\d-\d\d)-PLAN/.exec(source)?.[1],
      ask(run) {
        const { waves, runnable } = run<PhaseIndex>("gsd-tools", "phase-plan-index", "2");
        const inOrder = Object.values(waves)
          .flat()
          .filter((id) => runnable.includes(id));
        const isHeld = (id: string): boolean => statuses.get(id) === "blocked" || (needs.get(id) ?? []).some(isHeld);
        return {
          theirs: inOrder[0],
          explain: (ours) =>
            ours === inOrder.find((id) => !isHeld(id))
              ? "work that is blocked or in review is not handed out"
              : undefined,
        };
      },
    };
  },
};
