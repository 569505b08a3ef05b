# Where other tools keep a plan. Each part of a path, between its slashes, is a regular expression for a whole name, in any
# case. The first layout that fits is taken.
#   folders     how the path of a folder that holds one plan ends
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
#   columns     a file that lists the statuses of a board in their order, under `key`
#   priorities  the values of a task's `key`, the most urgent first, unless the file of `columns` lists others under `listedAs`.
#               Any other value counts as the `usual` one, or else as its number, or last. With `fewestNeeds`, a tie goes to
#               the task with fewer dependencies
#   tags        the file holds several plans side by side: where the one in hand is named, and the usual one
#   parts       the folders that hold the tasks of this plan's steps. With it they are one body of work
#   home        the folder that shows that the tool is in use; `writes` is the command that gives it tasks that can be read
#   active      the files, from `home`, that name the plan in hand. What the pattern captures is a path from the project's
#               root, or the {} of `leadsTo`. Each file is looked for where the one before it led
layouts:
  - tool: spec-kit
    folders: ['specs/\d.*', 'specs/.+/\d.*', '\.specify/specs/.+']
    tasks: ['tasks\.md']
    sign: 'spec\.md'
    companions: ['spec\.md', 'plan\.md']
    notes: ['(research|data-model|quickstart)\.md']
    home: '\.specify'
    writes: /speckit.tasks
    active:
      - { file: feature.json, pattern: '"feature_directory"\s*:\s*"([^"]+)"' }
  - tool: Kiro
    folders: ['\.kiro/specs/.+', '\.kiro/specs/.+/.+']
    tasks: ['tasks\.md']
    sign: 'requirements\.md'
    companions: ['requirements\.md', 'bugfix\.md', 'design\.md']
  - tool: OpenSpec
    folders: ['openspec/changes/.+', 'openspec/changes/.+/.+', 'openspec/changes/.+/.+/.+']
    tasks: ['tasks\.md']
    sign: 'proposal\.md'
    companions: ['proposal\.md', 'design\.md']
    finishedIn: 'changes/archive/.+'
    home: openspec
    writes: /opsx:propose
  - tool: GSD
    folders: ['\.planning/(phases|quick)/.+', '\.planning/.+/.+/phases/.+']
    tasks: ['(.+-)?PLAN(-\d.*)?\.md', 'plans/(.+-)?PLAN(-\d.*)?\.md']
    steps: inside
    notes: ['(.+-)?(CONTEXT|RESEARCH|SUMMARY|VALIDATION|VERIFICATION|UAT|SPEC|REVIEWS?|SECURITY|PATTERNS|SETUP|LOG)\.md']
    finishedBy: ['(.+-)?SUMMARY(-\d.*)?\.md', 'plans/(.+-)?SUMMARY(-\d.*)?\.md']
    deferredIn: 'phases/999.*'
    needsOtherFolders: true
    priorities: { key: wave, values: [] }
    home: '\.planning'
    writes: /gsd-plan-phase
    active:
      - { file: active-workstream, pattern: '^([\w.-]+)', leadsTo: 'workstreams/{}' }
      - file: STATE.md
        pattern: '^\W*(?:Current )?Phase\W+(?:[A-Z]+-)?0*(\d+(?:\.\d+)?)'
        leadsTo: 'phases/([a-z][a-z\d]*-)?0*{}(-.*)?'
  - tool: GSD
    folders: ['\.planning', '\.planning/workstreams/.+']
    tasks: ['ROADMAP\.md']
    parts: ['phases/.+']
    writes: /gsd-plan-phase
  - tool: Backlog.md
    folders: ['\.?backlog/tasks']
    tasks: ['.*\d.*\.md', '../completed/.*\d.*\.md']
    steps: file
    columns: { file: '../config\.ya?ml', key: statuses }
    priorities: { key: priority, values: [high, medium, low], listedAs: priorities }
    sign: '[a-z]+-\d+(\.\d+)* - .+\.md'
    home: '\.?backlog/tasks'
    writes: backlog task create
    finishedIn: completed
  - tool: Task Master
    folders: ['\.taskmaster/tasks']
    tasks: ['tasks\.json']
    tags: { file: '../state\.json', key: currentTag, usual: master }
    priorities: { key: priority, values: [critical, high, medium, low], usual: medium, fewestNeeds: true }
    home: '\.taskmaster'
    writes: task-master parse-prd
    active:
      - { file: state.json, pattern: '"(currentTag)"', leadsTo: tasks }
  - tool: BMAD stories
    folders: ['_bmad-output/implementation-artifacts', '_bmad-output/implementation-artifacts/stories', 'docs/(stories|sprint-artifacts)']
    tasks: ['(story-)?\d+[a-z]?[-.]\d+(?!.*(context|validation|review-report)\.md).*\.md', 'spec-.+\.md']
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
    parts: ['../implementation-artifacts', '../implementation-artifacts/stories', 'implementation-artifacts|stories|sprint-artifacts']
  - tool: Beads
    folders: ['\.beads']
    tasks: ['issues\.jsonl']
    sign: 'issues\.jsonl'
    priorities: { key: priority, values: ['0', '1', '2', '3', '4'], usual: '2' }
    home: '\.beads'
    writes: bd export -o .beads/issues.jsonl
  - tool: a tasks file
    folders: ['specs/.+', 'plans/.+']
    tasks: ['tasks\.md']
    isAnywhere: true
  - tool: numbered plans
    folders: ['plans/.+', 'tasks|phases|stories|tareas|fases|tarefas']
    tasks: ['(?!\d+[-_ ](readme|index|overview|template)\.md)([a-z]{1,8}[-_ ]?)?\d.*\.md']
    steps: either
    isAnywhere: true

# How the path of a plan of one file ends. It is listed only if it has steps.
plans:
  - '(?!([a-z][^-_. ]*[-_. ]+){6})(.*[-_. ])?(plan|plano|piano|planning|planificaci[oó]n|planejamento|planung|план|road[-_]?map|hoja.de.ruta|feuille.de.route|дорожная.карта)([-_. \d].*)?\.md'
  - '.*(plan|roadmap|(計画|计划|計劃|规划|方案|路线图|ロードマップ|タスク|任务).*)\.md'
  - '(.*[-_.])?(tasks|todos?|backlog|milestones|epics|phases|task[-_]?list|tareas|tarefas|pendientes|fases|t[aâ]ches|aufgaben|attivit[aà]|задачи)\.md'
  - '(tasks|todo|tareas|tarefas|task[-_]?list)[-_.].+\.md'
  - '\.?((.+[-_])?plans|plan|planes|planos|piani|pläne|планы|計画|计划)/.+\.md'
  - '\.?(.+[-_])?plans/.+/.+\.md'
  - 'prd\.json'
  - '(plan|roadmap|todo)\.(csv|tsv|ya?ml|txt|jsonl)|(tasks|tareas)\.(csv|tsv)'
  - '(?!\.vscode$|\.zed$).*/(tasks|plan)\.json'
notPlans:
  - '(readme|index|changelog|claude|agents|skill)([-_.].*)?\.md|(.*[-_.])?(template|plantilla|example|prompt|agent|instructions)\.md|template[-_].*|\..*'
  - '.*[-_](design|retro|retrospective|summary|notes|index|resumen)\.md'
  # Plans of another kind than work on the code.
  - '(.*[-_])?(test|qa|business|marketing|pricing|subscription|response|recovery|floor|lesson|query)[-_]?plan\.md|plan[-_]de[-_](pruebas|negocios?|tests?)\.md'
  # Manuals of tasks that people or programs repeat.
  - '(.*[-_])?(common|scheduled|background|async|cron|periodic|recurring|celery|gradle|rake|admin)[-_]tasks\.md'
# The folders that are not searched: dependencies, output, samples, what tools install, and what was put away.
skipped:
  - 'node_modules|bower_components|vendor|third[-_]?party|site-packages|Pods|\.(git|venv|tox|next|nuxt|cache|gradle|terraform|yarn|history|obsidian|trash)|venv'
  - '(?!specs$|changes$|plans$).*/(dist|build|target|_*(templates?|examples?|samples?|fixtures|test-?data|tests?|skills|prompts|rules|locales?|i18n|blog|posts)_*)'
  - '\..+/(agents?|commands?|notepads|workflows|instructions|chatmodes|plugins|hooks|steering|memory|memories|get-shit-done|gsd-core|research|codebase)'
  - '[._]?bmad(-(?!output).+)?|web-bundles'
  - '[._]*(\d+[-_])?(archives?|archived|archivo|archivados?|done|completed?|finished|implemented|old|legacy|deprecated|obsolete|backups?)'
  - '\.planning/milestones'
  - '\.?backlog/(drafts|docs|decisions|milestones)'
# The folders in which plans are kept. They are searched even if git ignores them, and what lies above them is a package.
places: 'docs?|\.?plans?|specs|tasks|openspec|conductor|ralph|thoughts|\.?backlog|_bmad-output|\.(claude|cursor|kiro|specify|planning|taskmaster|beads|agent-os|sisyphus)'
# "02-form.md" is one of a series; a name that starts with a date is not.
inSeries: '([a-z]{1,8}[-_ ]?)?\d{1,3}\D.*'
# The words of a plan's name that its branch need not have.
fillers: 'md|json|plan|plano|tasks|implementation|impl|worktree|'
# Where a folder of task files may hold more of them.
strays: ['.+\.md', '[^.]+/.+\.md', '[^.]+/[^.]+/.+\.md']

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

# Dependencies that are objects, as in JSON lines: the kinds that make an issue wait, and those that lead to its parent.
links: { list: dependencies, target: depends_on_id, kind: type, waits: [blocks, conditional-blocks, waits-for], parents: [parent-child] }

# A JSON line is no step if one of its keys fits a pattern of `noWork`. One that fits `blocked` stays a step, since others may wait
# for it. Any record or task file is deferred until the date under a key of `deferredUntil`.
records:
  noWork: { _type: '(?!(issue|task|story|step|ticket)$).+', status: pinned, is_template: 'true', issue_type: 'message|event|agent|role|rig' }
  blocked: { issue_type: gate, pinned: 'true' }
  deferredUntil: [defer_until, deferred_until, not_before]

# Where a tool logs the progress of a plan of one file, from the project's root; {} is the plan's name. `plan` finds the plan that a
# log says it is for. `entry` finds the tasks of a line and their status; other lines about a task are only remarks.
logs:
  files: ['\.superpowers/sdd/progress\.md', '\.superpowers/sdd/{}/progress\.md']
  plan: '^(?:# .*?|\W*plan(?: file)?\W*:.*?)([^\s`*(\[]+\.md)\b'
  entry: '^\W*(Tasks? \d[\w.]*(?:[-–~]\d+)?)\W+(completed?|blocked|reopened)\W*?(?:$|[(（:;,.—–]| - )'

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
