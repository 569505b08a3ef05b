/** A run of stars that neither closes emphasis nor opens it: no run like it stands at the edge of a word nearby. */
const UNPAIRED_STARS = String.raw`(?<run>\*+)(?!\*)(?<!(?:^|[\s>|])[("]?\k<run>[^\s*/"'),][^*]{0,300}\k<run>)(?![^*]{0,300}[^\s*/({]\k<run>(?![\w*/(<"']))`;
const IN_CODE = [
  // 2*3, a**b, test_*.py, v1.*.x
  String.raw`(?<=[\w.)\]=-])\*+(?:[\w(]|\.\w)`,
  // dist/**, **/*.toml, *.ts, *_test.go
  String.raw`(?<=\/)|\*+[./_][\w*{]`,
  // f(a, **rest), **options
  String.raw`\*+(?:[a-z_]\w*[,)}]|(?:opts|options|params)\b)`,
  // COUNT(*), "*", a.*<b, x ** 2
  String.raw`(?<=["'(])\*+["')]|(?<=\.)\*[^\s*]|(?<=[\w),] )\*\*[ ,)]`,
];

/** What Markdown would take for markup in code that is typed without backticks. It matches where it is asked to. */
export const TYPED_CODE = new RegExp(
  [
    String.raw`(?<!\*)(?=${IN_CODE.join("|")})${UNPAIRED_STARS}`,
    // f(**rest), {**a}, **kwargs and a/**/b are code even inside emphasis.
    String.raw`(?<=\w\(|\{)\*\*?(?=[a-z_]\w*[^\w*])|(?<!\w)\*\*(?=kw(?:args)?\b(?!\*)|[a-z_]\w*[)}](?!\*))|(?<=\/)\*\*(?=\/)`,
    // __init__, __FILE__
    String.raw`__(?:[a-z][a-z\d_]*__|[A-Z][A-Z_]*__(?!:))`,
    // handlers[name](event), unless it leads to an address or a page
    String.raw`(?<=[A-Za-z\d)\]])\[[\w.'" +-]{1,80}\](?=\((?![^)]{0,300}(?:[/#]|\.md)))`,
    // Vec<io::Error>, <?php
    String.raw`<(?=\w+::|\?|!\[)`,
    // C:\app\.env, \d+\.\d+: a word with a backslash before a letter has no escapes, unless it doubles its backslashes.
    String.raw`(?<!\S\\\\\S{0,200})(?!(?<=\S)\\\\)(?:(?<=\\[A-Za-z]\S{0,200})|(?=\S{0,200}\\[A-Za-z]))\\+(?![|\n])`,
    // a\.b, a\|b outside a table: nobody escapes these for Markdown's sake.
    String.raw`(?<!\d)\\(?=[./"'?^])|\\(?=\|)(?<!(?:^|\n)[ >]*\|.*)`,
  ].join("|"),
  "y",
);
