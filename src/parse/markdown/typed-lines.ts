const HABITS: [typed: RegExp, markdown: string][] = [
  [/^(\s*)\[(?:\/\/|comment)\]: (?:#|<>).*/, "$1<!-- -->"],
  [/^(\s*)[•◦▪‣●○·–・]\s*(?=\S)/, "$1- "],
  [/^(\s*)(?:[-*+] )?[☐□]\s*/, "$1- [ ] "],
  [/^(\s*)(?:[-*+] )?[☑☒]\s*/, "$1- [x] "],
  [/^(\s*)(?:[-*+] ?)?\[([ xX]?)\](?![(:[]) ?(?=\S)/, "$1- [$2] "],
  [/^(\s*\d{1,3})(?:[、．）]\s*|[.)](?=[A-Z][a-z])|\.-\s+)/, "$1. "],
  [/^(#{2,6})(?=[^#\s])/, "$1 "],
  [/^\s*(?:<summary>)?<h([1-6])[^<>]*>(.*?)<\/h\1>/, "<h$1>$2"],
];
const MAY_BE_HABIT = /^\s*(?!- \[[ xX]\] |\d+\. )(?:[^\sA-Za-z#*|`-]|[-*] ?[[☐□☑☒]|#+[^#\s])/;

/** Rewrites lists and headings as people type them, or as editors turn them out, into Markdown. Line numbers stay. */
export function asMarkdown(lines: readonly string[]): string[] {
  return lines.map((line) => {
    if (!MAY_BE_HABIT.test(line)) return line;
    return HABITS.reduce((text, [typed, markdown]) => text.replace(typed, markdown), line).replace(
      /^<h([1-6])>/,
      (_, rank) => `${"#".repeat(Number(rank))} `,
    );
  });
}
