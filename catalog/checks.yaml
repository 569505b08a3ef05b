# How a folder's own check command is recognised. Every pattern is a regular expression.
# A sign is { file, holds }: a name in the folder and, optionally, something in that file's text. With `orAbove`, the
# file may also be in a folder above.

# The better tool first. Of each tool's rules, the first whose signs are all there counts.
#   command      {file} is the first sign's file, {found} what the last sign captured, {task} a script or target
#   tasks        how the first sign's file lists its tasks
#   runner       a list under `runners`, whose program leads the command
#   unlessAbove  a sign in a folder above, whose own check covers this one
#   isFallback   the command runs no tests
tools:
  scripts:
    - signs: [{ file: 'package\.json' }]
      tasks: scripts
      runner: node
      command: run {task}
      language: typescript
  make:
    - { signs: [{ file: 'GNUmakefile|[Mm]akefile' }], tasks: targets, command: "make {task}" }
  just:
    - { signs: [{ file: '\.?[Jj]ustfile' }], tasks: recipes, command: "just {task}" }
  pytest:
    # uv installs the group `dev` by itself, and an extra or another group only when it is asked to. A workspace has one lock.
    - signs:
        - &uv { file: 'uv\.lock', orAbove: true }
        - file: 'pyproject\.toml'
          holds: '^\[dependency-groups\](?:(?!^\[)[^]){0,5000}?^dev *= *\[(?:(?!^\[|^[\w-]+ *=)[^#]|#.*$){0,2000}?["'']pytest\b'
      command: uv run pytest
      language: python
    - signs:
        - *uv
        - file: 'pyproject\.toml'
          holds: '^\[dependency-groups\](?:(?!^\[)[^]){0,5000}?^(\w[\w-]*) *= *\[(?:(?!^\[|^[\w-]+ *=)[^#]|#.*$){0,2000}?["'']pytest\b'
      command: uv run --group {found} pytest
      language: python
    - signs:
        - *uv
        - file: 'pyproject\.toml'
          holds: '^\[project\.optional-dependencies\](?:(?!^\[)[^]){0,5000}?^(\w[\w-]*) *= *\[(?:(?!^\[|^[\w-]+ *=)[^#]|#.*$){0,2000}?["'']pytest\b'
      command: uv run --extra {found} pytest
      language: python
    - { signs: [{ file: '\.?pytest\.(ini|toml)' }], runner: python, command: pytest, language: python }
    - signs:
        - file: 'pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|[\w-]*requirements[\w.-]*\.txt'
          holds: '^[ \t]*(?:\[(?:tool[.:])?)?pytest\b|^[^#\n]*["'']pytest\b'
      runner: python
      command: pytest
      language: python
  go:
    - { signs: [{ file: 'go\.mod' }], command: go test ./..., language: go }
  cargo:
    - { signs: [{ file: 'Cargo\.toml', holds: '^\[workspace\]' }], command: cargo test --workspace, language: rust }
    - { signs: [{ file: 'Cargo\.toml' }], command: cargo test, language: rust }
  dart:
    - signs: [{ file: 'pubspec\.yaml', holds: '^ +flutter_test:' }, { file: test }]
      command: flutter test
      language: flutter
    - signs: [{ file: 'pubspec\.yaml', holds: '\bsdk: *["'']?flutter\b' }]
      command: flutter analyze
      language: flutter
      isFallback: true
    - { signs: [{ file: 'pubspec\.yaml', holds: '^ +test:' }, { file: test }], command: dart test, language: flutter }
    - { signs: [{ file: 'pubspec\.yaml' }], command: dart analyze, language: flutter, isFallback: true }
  gradle:
    - signs: [{ file: '(build|settings)\.gradle(\.kts)?' }]
      unlessAbove: { file: 'pubspec\.yaml' }
      runner: gradle
      command: test
  maven:
    # A module alone cannot resolve its siblings.
    - signs: [{ file: 'pom\.xml' }]
      unlessAbove: { file: 'pom\.xml', holds: <module> }
      runner: maven
      command: test
  dotnet:
    # The file is named because dotnet refuses a folder that has several.
    - { signs: [{ file: '\w[\w.-]*\.slnx?', holds: '(?:Test|\btest|Spec)[\w.]*\.[cf]sproj' }], command: "dotnet test {file}" }
    - { signs: [{ file: '\w[\w.-]*\.slnx?' }], command: "dotnet build {file}", isFallback: true }
    - signs: [{ file: '\w[\w.-]*\.[cf]sproj', holds: 'Microsoft\.NET\.Test\.Sdk|MSTest\.Sdk|<IsTestProject>true' }]
      command: dotnet test {file}
    - signs: [{ file: '\w[\w.-]*\.[cf]sproj' }]
      unlessAbove: { file: '\w[\w.-]*\.slnx?' }
      command: dotnet build {file}
      isFallback: true

# The first sign in the nearest folder that has one, up to the project's root; failing that, the entry without one.
# {path} leads to the sign's file, and `beforeFlags` stands between a task and flags that are meant for it.
runners:
  node:
    - { file: 'package\.json', holds: '"packageManager"\s*:\s*"(pnpm|yarn|bun)\b', program: "{found}" }
    - { file: 'package\.json', holds: '"packageManager"\s*:\s*"npm\b', program: npm, beforeFlags: "--" }
    - { file: 'pnpm-(lock|workspace)\.yaml', program: pnpm }
    - { file: 'bun\.lockb?', program: bun }
    - { file: 'yarn\.lock', program: yarn }
    - { file: 'package-lock\.json|npm-shrinkwrap\.json', program: npm, beforeFlags: "--" }
    - { program: npm, beforeFlags: "--" }
  python:
    # Only Poetry installs what its own tables list, whatever lock files lie around.
    - { file: 'pyproject\.toml', holds: '^\[tool\.poetry\..*\n(?:(?!\[).*\n)*pytest *=', program: poetry run }
    - { file: '(uv|poetry|pdm)\.lock', program: "{found} run" }
    - { file: 'pyproject\.toml', holds: '^\[tool\.(uv|poetry)[.\]]', program: "{found} run" }
    - { file: Pipfile, program: pipenv run }
    - { file: 'requirements\.txt', program: "" }
    - { program: "" }
  gradle:
    - { file: gradlew, program: "{path}" }
    - { program: gradle }
  maven:
    - { file: mvnw, program: "{path}" }
    - { program: mvn }

# Commands as people write them. `bun test` is not among them: it starts Bun's own runner, and not the script.
shortForms: { npm run test: npm test, pnpm run test: pnpm test, yarn run test: yarn test }

tasks:
  # By name, the best first.
  tests: [test, tests, "test:run", "test:ci", "test:unit", test-unit, unit-test, "test:all", test-all]
  fallbacks: [check, typecheck, type-check, "check:types", check-types, lint, build]
  # One task that runs another.
  call: '(?:\b(?:npm|pnpm|yarn|bun|make|just)|\$\(MAKE\))(?: run(?:-script)?| -s| --silent| --if-present)* ([\w:.-]+)(?: --(?= ))?'
  # A program that runs several, with its arguments.
  callsMany: '\b(?:run-[sp]|npm-run-all2?|concurrently|conc) ((?:"[^"\n]*"|''[^''\n]*''|[^"''&|;\n])*)'
  # A command that checks nothing. A task made only of these is a placeholder.
  idle: '^(?:(?:echo|printf|exit|true|false|:)(?: |$)|#|$)'
  # A task that explains its usage wants arguments.
  usage: '["''] *[Uu]sage:'
  # A command that never ends, waits for a person, or changes files.
  unfit:
    - ' --(?:watch|watchAll|watch-all|looponfail|ui|pdb|inspect-brk|fix|fix-only|write|apply|apply-unsafe|in-place|auto-?correct(?:-all)?)(?:=true)?(?: |$)'
    - ' --(?:update|updateSnapshot|update-snapshots?|snapshot-update|test-update-snapshots)(?:=(?!false|none)\w+)?(?: |$)'
    - '\b(?:jest|vitest|ava|playwright|react-scripts|bun test)\b.* -u(?: |$)'
    - '\b(?:nodemon|watchexec|entr|ptw|pytest-watch|chokidar|onchange|tsc-watch|cypress open|http-server|live-server|webpack-dev-server)(?: |$)'
    - '\b(?:cargo|dotnet|tsx|vitest|vite|next|nuxt|astro|ng|webpack|parcel|turbo|storybook|gulp|grunt)[ -](?:watch|dev|serve|preview)(?: |$)'
    - '^(?:npx )?(?:vite(?: -.*)?$|serve(?: |$)|(?:next|react-scripts) start)'
    - '\b(?:tsc|mocha|ava|vitest|rollup|webpack|prettier|gofmt|gofumpt|goimports)\b.* -w(?: |$)'
    - '(?:^|\brun |-m )(?:black|isort|ruff format|cargo fmt|go fmt|go mod tidy|dart format|dotnet format)(?!\S)(?!.* --?(?:check|diff|verify-no-changes|output[= ]none))'
  # A command that watches unless it gets this flag.
  watchers:
    - { command: '(?:^|[ /])vitest(?!\S)(?!.* (?:run|--run|--no-watch|--watch[= ]false)\b)', flag: --run }
    - { command: '\bng test\b(?!.* (?:--no-watch|--watch[= ]false)\b)', flag: --watch=false }
    - { command: '^(?!.*(?:\bCI=(?:true|1)|--watchAll=false)).*\b(?:react-scripts|craco|react-app-rewired) test\b', flag: --watchAll=false }
    - { command: '\bkarma start\b(?!.* --single-run)', flag: --single-run }
  # The programs by which a task shows its language.
  programs:
    typescript: '\b(?:npm|npx|pnpm|yarn|bunx?|node|vitest|jest|tsc|turbo)(?: |$)'
    python: '\b(?:pytest|python3?|uv|poetry|tox|ruff|mypy)(?: |$)'
    go: '(?:\bgo|\$\(GO\w*\)) (?:test|vet|build)\b|\b(?:gotestsum|golangci-lint)\b'
    rust: '\bcargo '
    flutter: '\b(?:flutter|dart) '
