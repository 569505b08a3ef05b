const HABITS: [typed: RegExp, markdown: string][] = [
  [/^(\s*)\[(?:\/\/|comment)\]: (?:#|<>).*/, "$1<!-- -->"],
  [/^(\s*)[•◦▪‣●○·–・]\s*(?=\S)/, "$1- "],
  [/^(\s*)(?:[-*+] )?[☐□]\s*/, "$1- [ ] "],
  [/^(\s*)(?:[-*+] )?[☑☒]\s*/, "$1- [x] "],
  [/^(\s*)(?:[-*+] ?)?\[([ xX]?)\](?![(:[]) ?(?=\S)/, "$1- [$2] "],
  [/^(\s*\d{1,3})(?:[、．）]\s*|[.)](?=[A-Z][a-z])|\.-\s+)/, "$1. "],
  [/^(#{2,6})(?=[^#\s])/, "$1 "],
];
const HTML_HEADING = /^\s*(?:<summary>)?<h([1-6])[^<>]*>(.*?)<\/h\1>/;
const MAY_BE_HABIT = /^\s*(?!- \[[ xX]\] |\d+\. )(?:[^\sA-Za-z#*|`-]|[-*] ?[[☐□☑☒]|#+[^#\s])/;

const ROW = /^\s*\|.*`/;

/** What Markdown would take for a quote, a list or a heading at the start of an item: "- > 90%", "- + 5", "- # of rows". */
const SIGN_IN_ITEM = /^([\s>]*(?:[-+*]|\d+[.)]) +)(?=>=|[-+*>] ?[$€£~]?\d+(?![.)] |\d)|# [a-z])/;
/** The same at the start of a line, where a date or a numbered item starts a real quote. */
const SIGN_IN_LINE = /^(\s*)(?=>=|(?:> ?|\+ )[$€£~]?(?!20\d\d\b)\d+(?![.)] |\d))/;

/** Rewrites lists, headings and signs as people type them, or as editors turn them out, into Markdown. Line numbers stay. */
export function toMarkdown(written: readonly string[]): string[] {
  const lines = written.map((line) =>
    ROW.test(line) ? escapePipes(line) : MAY_BE_HABIT.test(line) ? rewriteHabits(line) : line,
  );
  const isMarkedBy = (mark: RegExp, line = "") => mark.test(line) && !SIGN_IN_LINE.test(line);
  const hasPlusBullets = lines.some((line) => isMarkedBy(/^\s*\+ /, line));
  return lines.map((line, i) => {
    if (!SIGN_IN_LINE.test(line)) return line.replace(SIGN_IN_ITEM, "$1\\");
    const isMarkup = /^\s*\+/.test(line)
      ? hasPlusBullets
      : !/^\s*>=/.test(line) && [lines[i - 1], lines[i + 1]].some((other) => isMarkedBy(/^\s*>/, other));
    return isMarkup ? line : line.replace(SIGN_IN_LINE, "$1\\");
  });
}

/** People do not escape the pipes in a row's code, as in `(cat|head)`. A stray backtick must not swallow a cell. */
function escapePipes(row: string): string {
  return row.split("`").length % 2 === 0 ? row : row.replace(/`[^`]+`/g, (code) => code.replace(/(?<!\\)\|/g, "\\|"));
}

function rewriteHabits(line: string): string {
  const rewritten = HABITS.reduce((text, [typed, markdown]) => text.replace(typed, markdown), line);
  return rewritten.replace(HTML_HEADING, (_, rank, title) => `${"#".repeat(Number(rank))} ${title}`);
}
