# Where other tools keep a plan. Each part of a path, between its slashes, is a regular expression for a whole name, in any
# case. The first layout that fits is taken.
#   folders     the folders that hold one plan each, from the project's root
#   tasks       the files with the steps, from that folder
#   steps       for a folder of task files, what a step is: each `file`; each file only when the whole `folder` is read;
#               the steps `inside` the files; or `either`, by the file's shape. Without it there is one tasks file
#   sign        a file that shows the layout in any other folder
#   companions  read for criteria, constraints and non-goals. Given as the plan, they and the `notes` lead to the tasks
#   isAnywhere  the layout fits any folder that has its tasks
#   finishedIn  a folder whose plans are finished; `deferredIn` likewise
#   finishedBy  a file that finishes the task file with the same numbers in its name
#   needsOtherFolders  a dependency that is not in the folder is no fault
#   statuses    a file that maps the numbers of steps to their status, under `key`
#   tags        the file holds several plans side by side: where the one in hand is named, and the usual one
#   active      where the tool names the plan in hand. The pattern captures its folder or number
layouts:
  - tool: spec-kit
    folders: ['specs/\d.*', '\.specify/specs/.+']
    tasks: ['tasks\.md']
    sign: 'spec\.md'
    companions: ['spec\.md', 'plan\.md']
    notes: ['(research|data-model|quickstart)\.md']
    active:
      - { file: .specify/feature.json, pattern: '"feature_directory"\s*:\s*"([^"]+)"' }
      - { file: .git/HEAD, pattern: 'refs/heads/(?:.*/)?(\d+-.+)' }
  - tool: Kiro
    folders: ['\.kiro/specs/.+']
    tasks: ['tasks\.md']
    sign: 'requirements\.md'
    companions: ['requirements\.md', 'bugfix\.md', 'design\.md']
  - tool: OpenSpec
    folders: ['openspec/changes/.+']
    tasks: ['tasks\.md']
    sign: 'proposal\.md'
    companions: ['proposal\.md', 'design\.md']
    finishedIn: 'changes/archive/.+'
  - tool: GSD
    folders: ['\.planning/phases/.+']
    tasks: ['(.+-)?PLAN\.md']
    steps: inside
    notes: ['(.+-)?(CONTEXT|RESEARCH|SUMMARY|VALIDATION|VERIFICATION)\.md']
    finishedBy: '(.+-)?SUMMARY\.md'
    deferredIn: 'phases/999.*'
    needsOtherFolders: true
    active:
      - { file: .planning/STATE.md, pattern: '^\W*(?:Current )?Phase\W+(\d+(?:\.\d+)?)' }
  - tool: Backlog.md
    folders: ['\.?backlog/tasks']
    tasks: ['.*\d.*\.md', '../completed/.*\d.*\.md']
    steps: file
    finishedIn: '\.?backlog/completed'
  - tool: Task Master
    folders: ['\.taskmaster/tasks']
    tasks: ['tasks\.json']
    tags: { file: '../state\.json', key: currentTag, usual: master }
    active:
      - { file: .taskmaster/state.json, pattern: '"currentTag"' }
  - tool: BMAD stories
    folders: ['_bmad-output/implementation-artifacts', '_bmad-output/implementation-artifacts/stories', 'docs/(stories|sprint-artifacts)']
    tasks: ['(story-)?\d+[a-z]?[-.]\d+(?!.*(context|validation|review-report)\.md).*\.md']
    steps: folder
    sign: 'sprint-status\.yaml'
    notes: ['sprint-status\.yaml']
    statuses: { files: ['sprint-status\.yaml', '../sprint-status\.yaml'], key: development_status }
  - tool: BMAD epics
    folders: ['_bmad-output/planning-artifacts', '_bmad-output', 'docs']
    tasks: ['epics\.md']
    statuses:
      files: ['sprint-status\.yaml', '../implementation-artifacts/sprint-status\.yaml', '(implementation|sprint)-artifacts/sprint-status\.yaml']
      key: development_status
  - tool: Beads
    folders: ['\.beads']
    tasks: ['issues\.jsonl']
  - tool: a tasks file
    folders: ['specs/.+', '(docs|\.?agent-os)/specs/.+', 'plans/.+', 'docs/plans/.+']
    tasks: ['tasks\.md']
    isAnywhere: true
  - tool: numbered plans
    folders: ['(docs|\.claude)/plans/(?!archive|done|completed).+', 'plans/(?!archive|done|completed).+', 'tasks', 'docs/tasks']
    tasks: ['(?!\d+[-_ ](readme|index|overview|template)\.md)([a-z]{1,8}[-_ ]?)?\d.*\.md']
    steps: either
    isAnywhere: true

# Plans of one file, for the listing.
plans:
  - '(plan|tasks|todo|implementation[-_]plan|.+[-_.]plan)\.md'
  - 'docs/(plan|tasks|implementation[-_]plan|.+[-_.]plan)\.md'
  - 'plans/.+\.md'
  - '(docs|\.cursor|\.claude)/plans/.+\.md'
  - 'docs/superpowers/plans/.+\.md'
  - '\.planning/ROADMAP\.md'
notPlans: '(readme|index|changelog|claude|agents)([-_.].*)?\.md|(.*[-_.])?template\.md|.*-design\.md'

# A file is one task if its front matter has all of `all` and one of `any`. `rank` orders such files, `wave` groups them,
# and `criteria` leads to what must hold once a file's steps are done. `logs` are the sections that record work already done.
taskFile:
  all: [id, title]
  any: [dependencies, assignee, ordinal, created_date]
  rank: ordinal
  wave: wave
  criteria: [must_haves, truths]
  logs: 'implementation notes|final summary|dev agent record|qa results|change log|(senior developer|code) review.*'

# How steps and companions name a requirement or a story. `storyTag` is a story's short form, as in [US1].
references:
  requirement: [requirement, requirements, req, reqs, requisito, requisitos, requerimiento, requerimientos, exigence,
    exigences, anforderung, anforderungen, requisiti, требование, требования, 要件, 要求, 需求]
  story: [user story, story, historia de usuario, historia, história de usuário, história do usuário, récit utilisateur,
    пользовательская история, ユーザーストーリー, 用户故事]
  storyTag: US
  criteria: [acceptance, scenario, criteria, criterio, critério, critère, escenario, cenário, akzeptanz, критерии, 受け入れ, 受入, 验收]

# Dependencies that are objects, as in JSON lines: the kinds that make an issue wait, and those that make its target wait.
links: { list: dependencies, target: depends_on_id, kind: type, waits: [blocks, conditional-blocks, waits-for], holdsUp: [parent-child] }

# What is refused, by its extension or by how its text starts. In `convert`, {} is the file.
markups:
  - { name: AsciiDoc, extensions: [adoc, asciidoc], starts: '={1,2} [^=\n]+\n', convert: 'pandoc -f asciidoc -t gfm {} -o {}.md' }
  - { name: HTML, extensions: [html, htm, xhtml], starts: '<!doctype html|<html[\s>]', convert: 'pandoc -f html -t gfm {} -o {}.md' }
  - { name: Word, extensions: [docx], convert: 'pandoc -f docx -t gfm {} -o {}.md' }
  - { name: Word 97, extensions: [doc], convert: 'soffice --convert-to docx {} && pandoc -f docx -t gfm {}x -o {}.md' }
  - { name: OpenDocument, extensions: [odt], convert: 'pandoc -f odt -t gfm {} -o {}.md' }
  - { name: RTF, extensions: [rtf], starts: '\{\\rtf', convert: 'pandoc -f rtf -t gfm {} -o {}.md' }
  # Pandoc writes PDF, but does not read it.
  - { name: PDF, extensions: [pdf], starts: '%PDF-', convert: 'pdftotext -layout {} {}.txt' }
  - { name: Excel or Calc, extensions: [xlsx, xls, ods], convert: 'soffice --convert-to csv {}' }
