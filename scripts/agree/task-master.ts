import { type Dice, drawDependencies, type Tool } from "./project.js";

const STATUSES = [
  "pending",
  "pending",
  "pending",
  "pending",
  "done",
  "done",
  "done",
  "in-progress",
  "review",
  "blocked",
  "deferred",
  "cancelled",
];
const PRIORITIES = ["critical", "high", "medium", "low"];

function drawTasks(dice: Dice) {
  const ids = dice.count(5, 12);
  const needs = drawDependencies(ids, dice);
  return ids.map((id) => {
    const status = dice.pick(STATUSES);
    const subtasks = dice.count(0, 3).map((own) => ({
      id: own,
      title: dice.title(),
      description: "Keep to one page.",
      status: status === "done" ? "done" : dice.pick(["pending", "pending", "done"]),
      dependencies: own > 1 && dice.oneIn(2) ? [own - 1] : [],
    }));
    const priority = dice.pick([...PRIORITIES, "high", "medium"]);
    const texts = {
      title: dice.title(),
      description: "The clerk needs it.",
      details: "",
      testStrategy: "The list shows.",
    };
    return { id, ...texts, status, priority, dependencies: needs.get(id) ?? [], subtasks };
  });
}

type Task = ReturnType<typeof drawTasks>[number];

const rank = ({ priority, dependencies }: Task) => PRIORITIES.indexOf(priority) * 100 + dependencies.length;

export const taskMaster: Tool = {
  name: "task-master",
  release: "task-master-ai@0.43.1",
  generate(dice) {
    const tags = { master: { tasks: drawTasks(dice) }, "night-bus": { tasks: drawTasks(dice) } };
    const currentTag = dice.pick(["master", "master", "night-bus"] as const);
    const { tasks } = tags[currentTag];
    /** The best task that can start, if dependencies in these statuses are settled. */
    const findBest = (settled: string[], statuses: string[]) =>
      tasks
        .filter(({ status }) => statuses.includes(status))
        .filter(({ dependencies }) => dependencies.every((id) => settled.includes(tasks[id - 1]?.status ?? "")))
        .sort((a, b) => rank(a) - rank(b))[0];
    return {
      files: {
        ".taskmaster/tasks/tasks.json": JSON.stringify(tags, null, 2),
        ".taskmaster/state.json": JSON.stringify({ currentTag, migrationNoticeShown: true }),
        ".taskmaster/config.json": JSON.stringify({ global: { anonymousTelemetry: false } }),
      },
      identify: ({ label }) => label ?? undefined,
      ask(run) {
        const { task } = run<{ task: { id: string } | null }>("task-master", "next", "--format", "json");
        // A task is one step, with its subtasks.
        const theirs = task ? `${task.id}`.split(".")[0] : undefined;
        return {
          theirs,
          explain(ours) {
            const settled = ["done", "cancelled"];
            const expected = findBest(settled, ["in-progress"]) ?? findBest(settled, ["pending"]);
            if (expected?.id.toString() !== ours) return undefined;
            if (expected?.dependencies.some((id) => tasks[id - 1]?.status === "cancelled"))
              return "a cancelled dependency holds nothing up";
            const own = tasks.find(({ id }) => `${id}` === theirs);
            if (own?.dependencies.some((id) => tasks[id - 1]?.status !== "done"))
              return "a begun task waits for its dependencies";
            return expected?.status === "in-progress" ? "begun work comes first" : undefined;
          },
        };
      },
    };
  },
};
