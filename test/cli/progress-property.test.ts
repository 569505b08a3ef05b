import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { repository } from "../support/repository.ts";

/** For a longer search: PROGRESS_RUNS=500 PROGRESS_SEED=7 npx vitest run progress-property */
const { PROGRESS_RUNS = "20", PROGRESS_SEED = "20" } = process.env;
/** Few, so that twins and namesakes are common. */
const THINGS = ["loom", "shuttle", "spindle", "bobbin", "treadle", "heddle"];

interface Box {
  text: string;
  isTicked: boolean;
}
interface Step {
  thing: string;
  isReworded: boolean;
  boxes: Box[];
  /** The latest commit or `set`, with the boxes that were open then. */
  said?: { status: "done" | "open"; open: Box[] };
  wasTwin?: boolean;
}

const listOpen = (step: Step) => step.boxes.filter(({ isTicked }) => !isTicked);
const printTitle = (step: Step) => `Build the ${step.isReworded ? "wooden " : ""}${step.thing}`;
const isFinished = (step: Step) =>
  listOpen(step).every((box) => step.said?.status === "done" && step.said.open.includes(box));
/** Ticks that were all there when it was opened again prove nothing. */
const isOverruled = ({ said }: Step) => said?.status === "open" && said.open.length === 0;

/** A repository, and what is true of it. */
function createWorld() {
  let count = 0;
  const coin = () => `${[..."zq", ...`${++count}`].map((c) => "bdfgklmnpr"[c] ?? c).join("a")}o`;
  const createBox = () => ({ text: `Add ${coin()} ${coin()} ${coin()}`, isTicked: false });
  const createStep = (n: number): Step => ({
    thing: THINGS[n % THINGS.length],
    isReworded: false,
    boxes: [createBox(), createBox()],
  });
  let [path, heading, steps] = ["plan.md", coin(), [0, 1, 2].map(createStep)];
  const printBox = ({ text, isTicked }: Box) => `- [${isTicked ? "x" : " "}] ${text}\n`;
  const print = () =>
    `# ${heading}\n${steps.map((step, i) => `\n## Step ${i + 1}: ${printTitle(step)}\n\n${step.boxes.map(printBox).join("")}`).join("")}`;
  const box = repository({ [path]: print() });
  const commits: { step: Step; hash: string }[] = [];
  /** Those that nothing has replaced, also of steps that are gone. */
  const notes = new Map<Step, string>();

  const set = (step: Step, flag: string) => box.command(["set", path, `${steps.indexOf(step) + 1}`, flag]);
  const say = (step: Step, status: "done" | "open") => Object.assign(step, { said: { status, open: listOpen(step) } });
  const edits = {
    insert: (step, n) => steps.splice(steps.indexOf(step), 0, createStep(n)),
    delete: (step) => steps.length > 2 && steps.splice(steps.indexOf(step), 1),
    reorder: (step, n) => steps.splice(n % steps.length, 0, ...steps.splice(steps.indexOf(step), 1)),
    reword: (step) => Object.assign(step, { isReworded: !step.isReworded }),
    rewrite: (step, n) => steps.splice(steps.indexOf(step), 1, createStep(n)),
    tick: (step, n) => Object.assign(step.boxes[n % step.boxes.length], { isTicked: true }),
    tickAll: (step) => step.boxes.map((one) => Object.assign(one, { isTicked: true })),
    untick: (step, n) => Object.assign(step.boxes[n % step.boxes.length], { isTicked: false }),
    addWork: (step) => step.boxes.push(createBox()),
    replacePlan: (_, n) => {
      [heading, steps] = [coin(), [0, 1, n].map(createStep)];
    },
  };
  const records = {
    finish(step) {
      const hash = box.sh(
        `save; touch ${coin()}; finish '${steps.indexOf(step) + 1} ${printTitle(step)}' ${path}; git rev-parse HEAD`,
      );
      commits.push({ step: say(step, "done"), hash: hash.trim() });
    },
    setDone: (step) => set(say(step, "done"), "--status=done"),
    setOpen: (step) => set(say(step, "open"), "--status=open"),
    setNote(step) {
      // Nothing tells a new step under a deleted one's title from that one rewritten, so this may replace its note.
      for (const old of notes.keys()) if (old.thing === step.thing && !steps.includes(old)) notes.delete(old);
      return set(step, `--note=${notes.set(step, coin()).get(step)}`);
    },
  };
  const others = {
    commit: () => box.sh("save"),
    revert() {
      const { step, hash } = commits.pop() ?? {};
      if (!step) return;
      box.sh(`save; undo ${hash}`);
      if (step.said?.status === "done") step.said = undefined;
    },
    rename() {
      const old = path;
      path = `${coin()}.md`;
      box.sh(`save; git mv ${old} ${path}; save`);
    },
    /** One branch records something of a step, while the other does so of its neighbour, and edits the plan. */
    async merge(step, n) {
      const [side, names] = [coin(), Object.keys(records)];
      box.sh(`save; git switch -qc ${side}`);
      await act(names[n % 4], steps.indexOf(step), n);
      box.sh("save; git switch -q main");
      await act(names[(n >> 2) % 4], steps.indexOf(step) + 1, n);
      await act(["insert", "reorder", "addWork"][n % 3], n, n);
      box.sh(`save; git merge -q --no-edit ${side} || :`);
      await box.command(["set", path, "--merge"]);
      box.sh("save");
    },
  };

  async function act(name: string, which: number, n: number) {
    await { ...edits, ...records, ...others }[name](steps[which % steps.length], n);
    if (name in edits) box.write({ [path]: print() });
    for (const step of steps) step.wasTwin ||= steps.some((other) => other !== step && other.thing === step.thing);
  }

  async function check() {
    const result = await box.result(path);
    const stored = readdirSync(box.project)
      .filter((name) => name.endsWith(".orquestar.json"))
      .map(box.read)
      .join();
    for (const note of notes.values()) expect(stored, "nothing saved is lost").toContain(`"${note}"`);
    for (const [i, step] of steps.entries()) {
      const { done, note, corrected } = result.steps[i];
      if (done) expect(isFinished(step), `step ${i + 1} is called finished`).toBe(true);
      const isStray = result.diagnostics.some(
        ({ code, message }) => /stray|unmatched/.test(code) && message.includes(step.thing),
      );
      // With a twin, or with other boxes and other neighbours, a step may not be known again. The latter must be reported.
      if (step.wasTwin || (step.boxes.length > 2 && isStray)) continue;
      // A finished step does not show its note.
      if (notes.has(step))
        expect(done ? corrected : [note], `step ${i + 1}`).toContain(done ? "note" : notes.get(step));
      if (isFinished(step) && !isOverruled(step))
        expect(result.batch, "finished work is handed out").not.toContain(i + 1);
    }
  }
  return { act, check };
}

const EDITS = "insert delete reorder reword rewrite tick tickAll untick addWork replacePlan";
const OTHERS = "finish finish finish setDone setDone setOpen setNote commit revert rename merge";
const action = fc.tuple(fc.constantFrom(...`${EDITS} ${OTHERS}`.split(" ")), fc.nat(3), fc.nat(47));

test(
  "whatever happens to a plan, unfinished work is never called finished, and nothing saved is lost",
  { timeout: 3_600_000 },
  () =>
    fc.assert(
      fc.asyncProperty(fc.noBias(fc.array(action, { minLength: 1, maxLength: 20, size: "max" })), async (actions) => {
        const world = createWorld();
        for (const [name, which, n] of actions) {
          await world.act(name, which, n);
          await world.check();
        }
      }),
      { numRuns: Number(PROGRESS_RUNS), seed: Number(PROGRESS_SEED), endOnFailure: true },
    ),
);
