import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { citedPath, configFolder, foldersUp, homePath, withHome } from "../src/detect/paths.ts";

test.each([
  ["C:\\repo\\docs\\plan.md", "C:\\repo", "docs/plan.md"],
  ["c:\\REPO\\plan.md", "C:\\repo", "plan.md"],
  ["C:\\repo\\..plan.md", "C:\\repo", "..plan.md"],
  ["C:\\repo-old\\plan.md", "C:\\repo", "C:/repo-old/plan.md"],
  ["D:\\plans\\plan.md", "C:\\repo", "D:/plans/plan.md"],
  ["\\\\server\\share\\plan.md", "C:\\repo", "//server/share/plan.md"],
])("on Windows, %s in %s is cited as %s", (file, root, cited) => {
  expect(citedPath(file, root, win32)).toBe(cited);
});

test("elsewhere, a backslash is part of a name", () => {
  expect(citedPath("/repo/a\\b.md", "/repo", posix)).toBe("a\\b.md");
});

test.each([
  ["C:\\Users\\me\\plans\\a.md", "C:\\repo", "~/plans/a.md"],
  ["C:\\Users\\me\\plans\\a.md", "C:\\Users\\me\\repo", "~/plans/a.md"],
  ["C:\\Users\\me\\plans\\a.md", "C:\\Users", "~/plans/a.md"],
  ["C:\\Users\\me\\repo\\a.md", "C:\\Users\\me\\repo", undefined],
  ["C:\\Users\\meg\\a.md", "C:\\repo", undefined],
])("from the home folder, %s with the project %s is %s", (file, root, cited) => {
  expect(homePath(file, root, "C:\\Users\\me", win32)).toBe(cited);
});

test("a home at the top of the drive, as some containers have, is not worth hiding", () => {
  expect(homePath("/plans/a.md", "/repo", "/", posix)).toBeUndefined();
});

test("only a ~ that is a whole first name is the home folder", () => {
  const given = ["~", "~/a.md", "~a.md", "b/~/a.md", "~\\a.md"];
  expect(given.map((path) => withHome(path, "/h", posix))).toEqual(["/h", "/h/a.md", ...given.slice(2)]);
  expect(withHome("~\\a.md", "C:\\h", win32)).toBe("C:\\h\\a.md");
});

test("the config folder is in the platform's home, unless CLAUDE_CONFIG_DIR is set", () => {
  expect(configFolder({}, "C:\\Users\\me", win32)).toBe("C:\\Users\\me\\.claude");
  expect(configFolder({ CLAUDE_CONFIG_DIR: "D:/claude" }, "C:\\Users\\me", win32)).toBe("D:\\claude");
});

test("the walk up stops at the root, whatever its letter case, or at the drive", () => {
  expect(foldersUp("C:\\repo\\a\\b", "c:\\Repo", win32)).toEqual(["C:\\repo\\a\\b", "C:\\repo\\a", "C:\\repo"]);
  expect(foldersUp("C:\\a", undefined, win32)).toEqual(["C:\\a", "C:\\"]);
});
