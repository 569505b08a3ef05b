import { type Label, readLabel } from "../vocabulary/index.js";
import type { Prose } from "./prose.js";

/** Where something stands. A plan can be several files, and `source` is how lines cite this one; empty if it is inline. */
export interface Span {
  source: string;
  line: number;
  endLine: number;
}

/**
 * A node of a plan's outline. Markdown, plain text, JSON and YAML all become a tree of these, so that steps are
 * chosen and read in one way. Its span covers everything in it. The text of a `code` part keeps its lines.
 */
export interface Part extends Span, Prose {
  /**
   * A `line` is text that acts as a heading. A `record` is a table row or an object. A `field` is a named value: a cell,
   * an XML element or attribute, or a key.
   */
  kind: "root" | "heading" | "line" | "text" | "item" | "record" | "field" | "code" | "rule";
  /** The plan's own number, which the text starts with. */
  label: Label | undefined;
  parent: Part | undefined;
  children: Part[];
  /** Of a heading or line: 1 is the highest. Of an item or its content: how many lists enclose it. */
  depth: number;
  /** The bold words that the text starts with. */
  bold?: string | undefined;
  /** The whole part is withdrawn. Only here is struck text kept, so that a struck step still has a name. */
  struck?: boolean | undefined;
  /** What is in an item's checkbox. */
  box?: string | undefined;
  /** An ordered item's number. */
  number?: string;
  /** Shared by the items of one list or the rows of one table. */
  group?: number;
  /** A field's name, the key of a record's list, or a code block's language. */
  name?: string;
  /** A field of a table or spreadsheet. People choose its columns, where tools fill objects with keys of their own. */
  isCell?: boolean;
}

export function createPart(kind: Part["kind"], line: number, more: Partial<Part> = {}): Part {
  return {
    kind,
    source: "",
    line,
    endLine: line,
    text: "",
    inlines: [],
    label: undefined,
    parent: undefined,
    children: [],
    depth: 0,
    bold: undefined,
    struck: undefined,
    box: undefined,
    ...more,
  };
}

export function setProse(part: Part, { text, inlines }: Prose): Part {
  part.text = text;
  part.inlines = inlines;
  part.label = readLabel(text);
  return part;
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
