const MOST_LINES = 200;
const NODE = /\b([A-Za-z]\w*)[[({]+"?([^\])}"]{1,120})"?[\])}]+/g;
const BRANCH = /^([\s│|]*)(?:[├└]─*[>▶►→]?|→|-+>)\s*(?=\S)/;

/** A drawn dependency graph as lines of "A → B": Mermaid's nodes get their labels, and a branch gets its trunk. */
export function graphLines(drawing: string): string[] {
  const isMermaid = /^\s*(?:graph|flowchart)\b/.test(drawing);
  const labels = new Map(isMermaid ? [...drawing.matchAll(NODE)].map(([, id, label]) => [id, label]) : []);
  const trunks: { indent: number; text: string }[] = [];
  let [previous, pointsDown] = ["", false];
  return drawing.split("\n", MOST_LINES).map((line) => {
    if (isMermaid)
      return line
        .replace(NODE, "$1")
        .replace(/\|[^|]*\|/g, "")
        .replace(/\w+/g, (id) => labels.get(id)?.split(/[:<]/)[0] ?? id);
    const branch = BRANCH.exec(line);
    const text = line.slice(branch?.[0].length).trim();
    const indent = branch ? (branch[1]?.length ?? 0) + 1 : 0;
    if (!/\w\w|\d/.test(text)) {
      pointsDown ||= /[▼↓]|^v$/.test(text);
      return "";
    }
    const [above, isBelow] = [previous, pointsDown];
    // A line that starts in lower case goes on about the step above: "depends on: Task 1".
    if (!branch && /^[a-z]\D+: /.test(text)) return `${above.split(":", 1)[0]} ${text}`;
    [previous, pointsDown] = [text.split(/→|-+>/).at(-1)?.split("←")[0] ?? "", false];
    if (isBelow) return `${above} → ${text}`;
    while ((trunks.at(-1)?.indent ?? -1) >= indent) trunks.pop();
    const trunk = trunks.at(-1)?.text;
    // Of several steps on one line, the branch below hangs from the first.
    trunks.push({ indent, text: text.split(/→|-+>/).at(-1)?.split("|")[0] ?? "" });
    return trunk ? `${trunk} → ${text}` : text;
  });
}
