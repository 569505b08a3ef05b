import { type Concept, type Cue, conceptsIn, type Hit, hasConcept, type Reader } from "../vocabulary/index.js";

const CHANGING_VERBS = ["make", "impl", "refactor", "remove", "migration", "docs"];
const CROSSED = /^[❌⛔🚫✗✘]/u;

/** A text, and what the plan's vocabulary finds in it. */
export class Words {
  constructor(
    readonly text: string,
    readonly reader: Reader,
  ) {}

  /** Another text, in the same vocabulary. */
  read(text: string): Words {
    return new Words(text, this.reader);
  }

  scan(table: Parameters<Reader["scan"]>[1] = "cues") {
    return this.reader.scan(this.text, table);
  }

  get length(): number {
    return this.scan().tokens.length;
  }

  /** The verb that makes it an order. */
  get verb(): Hit | undefined {
    return this.reader.findVerb(this.text);
  }

  has(cue: Cue): boolean {
    return this.reader.hasCue(this.text, cue);
  }

  opens(cue: Cue): boolean {
    return this.reader.hasCue(this.text, cue, "opening");
  }

  /** Whether it names any of these verbs or objects. */
  names(...concepts: Concept[]): boolean {
    return concepts.some((concept) => hasConcept(this.scan("triggers").hits, concept));
  }

  hasNegation(): boolean {
    return hasConcept(this.scan().hits, "negations");
  }

  isNegative(): boolean {
    return CROSSED.test(this.text) || this.hasNegation() || this.has("prohibit");
  }

  opensPlainly(): boolean {
    const first = this.scan().tokens[0]?.word ?? "";
    return !this.reader.hasEnding(first, "noun") && !this.reader.hasEnding(first, "inflected");
  }

  asksForChange(): boolean {
    const { verb } = this.read(this.text.replace(/^[\w ]{1,20}: /, ""));
    return conceptsIn(verb, "verbs").some((kind) => CHANGING_VERBS.includes(kind)) && !this.opens("check");
  }
}

/** Whether the term that starts at a token has one of these concepts. */
export function isAt(hits: readonly Hit[], at: number, ...wanted: Concept[]): boolean {
  return hits.some(({ start, concepts }) => start === at && wanted.some((concept) => concepts.includes(concept)));
}
