/**
 * A node of a plan's outline. Markdown, plain text, JSON and YAML all become a tree of these, so that steps are
 * chosen and read in one way.
 */
export interface Part {
  /**
   * A `line` is text that acts as a heading. A `record` is a table row or an object. A `field` is a named value: a cell,
   * an XML element or attribute, or a key.
   */
  kind: "root" | "heading" | "line" | "text" | "item" | "record" | "field" | "code" | "rule";
  /** On one line and without markup, but for backticks around code. A `code` part keeps its lines. */
  text: string;
  line: number;
  /** The last line of the part and everything in it. */
  endLine: number;
  parent: Part | undefined;
  children: Part[];
  /** Of a heading or line: 1 is the highest. Of an item or its content: how many lists enclose it. */
  depth: number;
  /** The bold words that the text starts with. */
  bold?: string;
  struck?: boolean;
  /** What is in an item's checkbox. */
  box?: string | undefined;
  /** An ordered item's number. */
  number?: string;
  /** Shared by the items of one list or the rows of one table. */
  group?: number;
  /** A field's name, the key of a record's list, or a code block's language. */
  name?: string;
}

export function createPart(kind: Part["kind"], text: string, line: number, more: Partial<Part> = {}): Part {
  return { kind, text, line, endLine: line, parent: undefined, children: [], depth: 0, ...more };
}

export function adopt(parent: Part, child: Part): Part {
  child.parent = parent;
  parent.children.push(child);
  for (let above: Part | undefined = parent; above && above.endLine < child.endLine; above = above.parent) {
    if (child.kind !== "rule") above.endLine = child.endLine;
  }
  return child;
}

/** Everything below a part, in plan order. */
export function descendants(part: Part, found: Part[] = []): Part[] {
  for (const child of part.children) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

/** The nearest first. */
export function ancestors(part: Part): Part[] {
  const found: Part[] = [];
  for (let above = part.parent; above; above = above.parent) found.push(above);
  return found;
}

export function isHeading(part: Part): boolean {
  return part.kind === "heading" || part.kind === "line";
}

export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T) => Key | undefined): T[][] {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return [...groups.values()];
}

export function share<T>(values: readonly T[], test: (value: T) => unknown): number {
  return values.length === 0 ? 0 : values.filter(test).length / values.length;
}
