import type { Tool } from "./project.js";

export const openSpec: Tool = {
  name: "openspec",
  release: "@fission-ai/openspec@1.13.2",
  generate(dice) {
    const folder = "openspec/changes/add-stops";
    const lines: string[] = [];
    const tasks: { number: string; line: number; box: string }[] = [];
    const ticked = dice.count(0, 9).length;
    for (const group of dice.count(1, 4)) {
      lines.push(`## ${group}. ${dice.pick(["Storage", "Pages", "Reports", "Import"])}`, "");
      for (const own of dice.count(1, 4)) {
        const box = dice.pick(
          tasks.length < ticked ? ["x", "x", "x", "x", "X", " x", " "] : [" ", " ", " ", " ", " ", "x", "~"],
        );
        const number = `${group}.${own}`;
        tasks.push({ number, box, line: lines.push(`- [${box}] ${number} ${dice.title()}`) });
      }
      lines.push("");
    }
    const isOpen = ({ box }: { box: string }) => !/x/i.test(box);
    return {
      files: {
        "openspec/config.yaml": "schema: spec-driven\n",
        "openspec/changes/archive/2027-01-04-old/tasks.md": "## 1. Old\n\n- [ ] 1.1 Add the ferry\n",
        [`${folder}/proposal.md`]: "## Why\n\nRiders ask for it.\n\n## What Changes\n\n- Stops are listed.\n",
        [`${folder}/tasks.md`]: lines.join("\n"),
      },
      // A step may be a whole group, whose line starts with its first open task.
      identify: ({ line, endLine }) =>
        tasks.find((task) => task.line >= line && task.line <= endLine && isOpen(task))?.number ?? "a finished step",
      ask(run) {
        const listed = run<{ tasks: { description: string; done: boolean }[] }>(
          "openspec",
          "instructions",
          "apply",
          "--change",
          "add-stops",
          "--json",
        ).tasks;
        return {
          theirs: listed.find(({ done }) => !done)?.description.split(" ")[0],
          explain(ours) {
            const findGroup = (number: string) => tasks.filter((task) => task.number[0] === number[0]);
            // As groups, or as single tasks.
            const inBegunGroup = tasks.find(
              (task) => isOpen(task) && findGroup(task.number).some(({ box }) => box !== " "),
            );
            const begun = [inBegunGroup, tasks.find(({ box }) => box === "~")];
            return begun.some((task) => task && task.number === ours) ? "begun work comes first" : undefined;
          },
        };
      },
    };
  },
};
