import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkFacts, fileFacts } from "../src/catalog/builtin.ts";
import { detectChecks } from "../src/detect/checks.ts";
import { sandbox, writeFiles } from "./support/sandbox.ts";

const checksIn = (root, named = [], cwd = ".") => detectChecks({ root, cwd: join(root, cwd) }, named);
const shown = (checks) => checks.map(({ folder, command }) => (folder === "." ? command : `${folder}: ${command}`));
const commands = (files, named, cwd) => shown(checksIn(sandbox(files).project, named, cwd));
const tested = { scripts: { test: "jest" } };

describe("package.json", () => {
  test.each([
    [{}, "npm test"],
    [{ "pnpm-lock.yaml": "" }, "pnpm test"],
    [{ "yarn.lock": "" }, "yarn test"],
    [{ "bun.lockb": "" }, "bun run test"],
    [{ "package-lock.json": "", "package.json": { ...tested, packageManager: "pnpm@9.0.0" } }, "pnpm test"],
  ])("beside %j gives %s", (files, command) => {
    expect(commands({ "package.json": tested, ...files })).toEqual([command]);
  });

  test("the nearest lock file decides", () => {
    const files = { "yarn.lock": "", "a/package.json": tested, "b/package.json": tested, "b/package-lock.json": "" };
    expect(commands(files)).toEqual(["a: yarn test", "b: npm test"]);
  });

  test.each([
    [{ test: 'echo "Error: no test specified" && exit 1' }, []],
    [{ test: "echo 'none; later'", lint: "eslint .", build: "tsc" }, ["npm run lint"]],
    [{ test: "jest --watchAll", "test:ci": "jest" }, ["npm run test:ci"]],
    [{ test: "jest --watchAll=false" }, ["npm test"]],
    [{ test: "npm run loop", loop: "nodemon -x mocha" }, []],
    [{ test: "vitest", lint: "eslint ." }, ["npm test -- --run"]],
    [{ test: "vitest", "test:run": "vitest run" }, ["npm run test:run"]],
    [{ test: "vitest && tsc" }, []],
    [{ test: "npm run test:unit", "test:unit": "vitest" }, ["npm run test:unit -- --run"]],
    [{ test: "npm run test:unit -- --run", "test:unit": "vitest" }, ["npm test"]],
    [{ test: "ng test" }, ["npm test -- --watch=false"]],
    [{ test: "react-scripts test" }, ["npm test -- --watchAll=false"]],
    [{ check: "biome check --write", lint: "eslint --fix .", build: "tsc -w" }, []],
    [{ test: "npm run again", again: "npm test && jest" }, ["npm test"]],
    [{ test: "vitest run --update" }, []],
    [{ test: "jest --ci -u", lint: "prettier -w src" }, []],
    [{ test: "mocha -u tdd" }, ["npm test"]],
    [{ test: "tsx watch spec/main.ts" }, []],
    [{ test: "jest", pretest: "eslint --fix src" }, []],
    [{ test: "npm run -s loop", loop: "ava --watch" }, []],
    [{ test: "run-p -l spec:*", "spec:api": "mocha", "spec:web": "vitest" }, []],
    [{ test: "run-p -l spec:*", "spec:api": "mocha", "spec:web": "vitest run" }, ["npm test"]],
    [{ check: "npm-run-all --parallel types style", types: "tsc", style: "stylelint --fix a.css" }, []],
    [{ test: 'concurrently "npm:spec-*"', "spec-a": "jest --watchAll" }, []],
    [{ test: 'concurrently -n web,e2e "vite --port 80" "playwright test"' }, []],
    [{ test: "concurrently 'tsc --noEmit' 'yarn spec'", spec: "jest" }, ["npm test"]],
    [{ test: 3, start: "node ." }, []],
  ])("the scripts %j give %j", (scripts, expected) => {
    expect(commands({ "package.json": { scripts } })).toEqual(expected);
  });

  test.each(["{", "null", '{"scripts":[]}'])("%s gives nothing", (content) => {
    expect(commands({ "package.json": content })).toEqual([]);
  });
});

const extra = '[project.optional-dependencies]\ndocs = ["mkdocs"]\nqa = [\n  "httpx[cli]",\n  "pytest>=8",\n]\n';
const group = '[project.optional-dependencies]\ndocs = ["mkdocs"]\n[dependency-groups]\ndev = ["pytest"]\n';

test.each([
  [{ Makefile: "lint test: deps\r\n\t./run.sh\r\n" }, ["make test"]],
  [{ Makefile: ".PHONY: test\ntest := 1\n# test:\nlatest:\n\tdate\n" }, []],
  [{ Makefile: "test:\n\t@echo none\n\ncheck:\n\t./run.sh\n" }, ["make check"]],
  [{ Makefile: 'test:\n\t@test -n "$(F)" || echo "Usage: make test F=x"\n' }, []],
  [{ Makefile: "build:\n\tgo build\n", "go.mod": "" }, ["go test ./..."]],
  [{ justfile: 'test filter="" *args:\n  ./run.sh\n' }, ["just test"]],
  [{ justfile: "test name:\n  ./run.sh\n\nlint:\n  ./lint.sh\n" }, ["just lint"]],
  [{ "pyproject.toml": '# pytest, one day\ndescription = "not pytest"\n', "uv.lock": "" }, []],
  [{ "pyproject.toml": group, "uv.lock": "" }, ["uv run pytest"]],
  [
    { "pyproject.toml": '[tool.poetry.dev-dependencies]\nruff = "*"\npytest = "^8"\n', "uv.lock": "" },
    ["poetry run pytest"],
  ],
  [{ "pyproject.toml": `[tool.poetry.scripts]\ntide = "tide:main"\n${group}`, "uv.lock": "" }, ["uv run pytest"]],
  [{ "pyproject.toml": extra, "uv.lock": "" }, ["uv run --extra qa pytest"]],
  [{ "pyproject.toml": '[tool.poetry.group.dev.dependencies]\npytest = "^8"\n' }, ["poetry run pytest"]],
  [{ "pyproject.toml": group.replace("dev =", "qa ="), "uv.lock": "" }, ["uv run --group qa pytest"]],
  [{ "pyproject.toml": `${extra}[dependency-groups]\ndev = ["pytest"]\n`, "uv.lock": "" }, ["uv run pytest"]],
  [{ "tide/pyproject.toml": extra, "uv.lock": "" }, ["tide: uv run --extra qa pytest"]],
  [{ Makefile: "lint:\n\truff format .\n\ncheck:\n\tblack .\n" }, []],
  [{ Makefile: "lint:\n\truff format --check .\n" }, ["make lint"]],
  [{ "requirements-dev.txt": "ruff\npytest==8.1\n" }, ["pytest"]],
  [{ "Cargo.toml": "[workspace]\n", "core/Cargo.toml": "" }, ["cargo test --workspace", "core: cargo test"]],
  [{ "build.gradle": "" }, ["gradle test"]],
  [{ gradlew: "", "settings.gradle.kts": "", "app/build.gradle.kts": "" }, ["./gradlew test", "app: ../gradlew test"]],
  [{ "pom.xml": "<module>core</module>", mvnw: "", "core/pom.xml": "" }, ["./mvnw test"]],
  [{ "api/pom.xml": "" }, ["api: mvn test"]],
  [{ "Shop.sln": '"Shop.Tests\\Shop.Tests.csproj"', "Shop/Shop.csproj": "" }, ["dotnet test Shop.sln"]],
  [{ "Shop.csproj": "" }, ["dotnet build Shop.csproj"]],
  [{ "pubspec.yaml": "  flutter_test:\n    sdk: flutter\n", "test/a.dart": "" }, ["flutter test"]],
  [{ "pubspec.yaml": "  flutter_test:\n    sdk: flutter\n", "android/build.gradle": "" }, ["flutter analyze"]],
  [{ "pubspec.yaml": "dev_dependencies:\n  test: any\n", "test/a.dart": "" }, ["dart test"]],
])("%j gives %j", (files, expected) => {
  expect(commands(files)).toEqual(expected);
});

test("a check has a language only if it serves one, and tests come before fallbacks", () => {
  const { project } = sandbox({
    "package.json": { scripts: { lint: "eslint ." } },
    "go.mod": "",
    Makefile: "test: unit\nunit:\n\tgo test ./...\n",
    "both/Makefile": "test:\n\tcargo test\n\tnpm test\n",
  });
  expect(checksIn(project)).toStrictEqual([
    { folder: ".", command: "make test", language: "go" },
    { folder: ".", command: "go test ./...", language: "go" },
    { folder: ".", command: "npm run lint", language: "typescript" },
    { folder: "both", command: "make test" },
  ]);
});

describe("where it looks", () => {
  const files = { "apps/a/go.mod": "", "apps/b/go.mod": "", "vendor/go.mod": "", "test/fixtures/x/go.mod": "" };

  test("deeper folders count above a named file, even a new one, and at the current folder", () => {
    expect(commands(files)).toEqual([]);
    expect(commands(files, ["./apps/a/new/x.go", "test/fixtures/x/x.go"])).toEqual(["apps/a: go test ./..."]);
    expect(commands(files, [], "apps/b")).toEqual(["apps/b: go test ./..."]);
  });

  test("never outside the project", () => {
    const { base, home, project } = sandbox({ "package.json": tested });
    writeFiles(base, { "yarn.lock": "", "home/go.mod": "" });
    symlinkSync(home, join(project, "linked"), "junction");
    const named = ["../home/x.go", "linked/x.go", join(home, "x.go"), `${"a/".repeat(5000)}x.go`];
    expect(shown(checksIn(project, named))).toEqual(["npm test"]);
  });
});

test("the rules name only known languages and runners", () => {
  const rules = Object.values(checkFacts.tools).flat();
  const languages = [...rules.flatMap(({ language }) => language ?? []), ...Object.keys(checkFacts.tasks.programs)];
  expect(languages.filter((language) => !fileFacts.languages[language])).toEqual([]);
  expect(rules.filter(({ runner }) => runner && !checkFacts.runners[runner])).toEqual([]);
});
