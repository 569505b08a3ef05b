import { drawDependencies, type Tool } from "./project.js";

interface Listed {
  id: string;
  status: string;
  priority: string | null;
  ordinal: number;
}

/** Each board's columns: the first is open, the second begun and the last finished. */
const BOARDS = [
  ["To Do", "In Progress", "Done"],
  ["To Do", "In Progress", "Done"],
  ["To Do", "In Progress", "Blocked", "In Review", "Done"],
  ["Pendiente", "En curso", "Entregado"],
  ["Inbox", "Doing", "Live"],
];
const USUAL_PRIORITIES = ["high", "medium", "low"];

export const backlog: Tool = {
  name: "backlog",
  release: "backlog.md@1.52.0",
  generate(dice) {
    const columns = dice.pick(BOARDS);
    const [open, begun, finished] = [columns[0], columns[1], columns.at(-1)];
    const priorities = dice.oneIn(4) ? ["now", "soon", "whenever"] : USUAL_PRIORITIES;
    const prefix = dice.pick(["TASK", "TASK", "BUS"]);
    const ids = dice.count(4, 11).flatMap((n) => [`${prefix}-${n}`, ...(dice.oneIn(5) ? [`${prefix}-${n}.1`] : [])]);
    const needs = drawDependencies(ids, dice);
    const ordinals = dice.oneIn(3) ? dice.shuffle(ids) : ids;
    const tasks = ids.map((id) => {
      const [title, priority] = [dice.title(), dice.pick([...priorities, ""])];
      const status = dice.pick([...columns, open, open, open, open, finished, finished]);
      const fields = [
        `id: ${id}`,
        `title: ${title}`,
        `status: ${status}`,
        "assignee: []",
        "created_date: '2027-01-04 09:00'",
        `dependencies:${
          needs
            .get(id)
            ?.map((other) => `\n  - ${other}`)
            .join("") || " []"
        }`,
        id.includes(".") && `parent_task_id: ${id.split(".")[0]}`,
        priority && `priority: ${priority}`,
        `ordinal: ${(ordinals.indexOf(id) + 1) * 1000}`,
      ];
      const folder = status === finished && dice.oneIn(3) ? "completed" : "tasks";
      return [
        `backlog/${folder}/${id.toLowerCase()} - ${title.replaceAll(" ", "-")}.md`,
        `---\n${fields.filter(Boolean).join("\n")}\n---\n\n## Description\n\nThe clerk needs it.\n`,
      ];
    });
    const settings = [
      "project_name: bus",
      `default_status: ${open}`,
      `statuses: ${JSON.stringify(columns)}`,
      priorities === USUAL_PRIORITIES ? "" : `priorities: ${JSON.stringify(priorities)}`,
      `task_prefix: ${prefix.toLowerCase()}`,
      "filesystem_only: true",
      "remote_operations: false",
      "check_active_branches: false",
    ];
    return {
      files: { ...Object.fromEntries(tasks), "backlog/config.yml": `${settings.join("\n")}\n` },
      identify: ({ label }) => label ?? undefined,
      ask(run) {
        const ready = run<{ tasks: Listed[] }>("backlog", "task", "list", "--ready", "--json").tasks;
        const [first] = ready;
        return {
          theirs: first?.id,
          explain(ours) {
            const best = ready.find(({ status }) => status === begun) ?? ready.find(({ status }) => status === open);
            const equals = ready.filter(
              ({ status, priority }) => status === best?.status && priority === best.priority,
            );
            if (ours !== equals.sort((a, b) => a.ordinal - b.ordinal)[0]?.id) return undefined;
            if (best === first) return "a tie goes to the order on the board";
            return first?.status === open
              ? "begun work comes first"
              : "work that is blocked or in review is not handed out";
          },
        };
      },
    };
  },
};
