# What file names say. A marker is a file name, or `*.ext` for any file with that extension.
languages:
  python: { markers: [pyproject.toml, uv.lock, requirements.txt], extensions: [py, pyi] }
  typescript: { markers: [package.json], extensions: [ts, tsx, mts, cts, js, jsx, mjs, cjs, vue, svelte] }
  go: { markers: [go.mod], extensions: [go] }
  rust: { markers: [Cargo.toml], extensions: [rs] }
  cpp: { markers: [CMakeLists.txt, "*.cpp"], extensions: [cpp, cc, cxx, hpp, hh, h, c] }
  java: { markers: [pom.xml, build.gradle], extensions: [java] }
  kotlin: { markers: [build.gradle.kts, "*.kt"], extensions: [kt] }
  flutter: { markers: [pubspec.yaml], extensions: [dart] }
  csharp: { markers: ["*.csproj"], extensions: [cs] }
  fsharp: { markers: ["*.fsproj"], extensions: [fs, fsx] }
  php: { markers: [composer.json], extensions: [php] }
  swift: { markers: [Package.swift], extensions: [swift] }
  unknown:
    { markers: [Gemfile, mix.exs], extensions: [rb, ex, exs, scala, lua, gd, zig, hs, clj, erl, ml, pl, jl, scm, sol] }

# Markers that serve several languages, where the sources decide.
sharedMarkers:
  build.gradle: [java, kotlin]
  build.gradle.kts: [java, kotlin]

# Paths that do not count towards a project's language. These and the kinds below are regular expressions.
uncounted:
  - (^|/)(vendor|node_modules|dist|build|\.venv|venv|\.git|(__)?generated(__)?|(__)?fixtures(__)?|test-?data|test[-_]fixtures)/
  - (\.(min|d|g|gen|generated|pb|freezed)|_(pb2|pb2_grpc|generated|gen))\.\w+$

# The first kind that matches a path wins. A path of no kind is `source` if a language above has its extension.
kinds:
  test:
    - (^|/)(tests?|__tests__|e2e|cypress|testdata|__mocks__)/
    - (^|/)(test_[^/]+|conftest\.py)$
    - "[._-](test|spec|tests|cy)\\.[a-z]+$"
    - "[a-z]Tests?\\.(java|kt|cs|swift|php)$"
    - \.(bats|feature)$
  build:
    - (^|/)\.(github/(workflows|actions)|circleci|husky)/
    - (^|/)(Dockerfile[^/]*|Makefile|Jenkinsfile|CMakeLists\.txt|\.gitlab-ci\.yml|ci\.ya?ml|release\.ya?ml|\.?goreleaser\.ya?ml)$
    - (^|/)(\.eslintrc[^/]*|eslint\.config\.\w+|\.pre-commit-config\.yaml|\.golangci\.ya?ml)$
  prompt:
    - (^|/)(skills|agents|commands|prompts)/.*\.md$
    - /SKILL\.md$
  config:
    - (^|/)requirements[^/]*\.txt$
    - \.(json|jsonc|ya?ml|toml|ini|cfg|conf|env|xml|lock|csv|plist|properties|gradle|kts|mod|csproj|fsproj|example)$
    - (^|/)\.(env|gitignore|npmrc)(\.\w+)?$
  docs:
    - \.(md|mdx|rst|adoc|txt)$
    - (^|/)(README|CHANGELOG|CONTRIBUTING)$
    - (^|/)docs?/([^.]*)$
  db:
    - \.(sql|prisma)$
    - (^|/)(migrations?|alembic|migrate)/
  asset:
    - \.(html?|css|scss|sass|less|sh|bash|zsh|ps1|bat|proto|graphql|gql|tf|astro|erb|j2|jinja|hbs|razor|cshtml|xaml|svg|png|ipynb|wgsl|glsl|tscn|nix)$

# Tools and expressions that look like files.
notFiles: [process.env, import.meta.env, res.json, response.json, req.json, request.json, node.js, next.js, vue.js,
  nuxt.js, react.js, express.js, three.js, chart.js, d3.js, nest.js, auth.js, alpine.js, pdf.js]
