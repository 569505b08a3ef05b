import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { citedPath, configFolder, foldersUp } from "../src/detect/paths.ts";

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

test("the config folder is in the platform's home, unless CLAUDE_CONFIG_DIR is set", () => {
  expect(configFolder({}, "C:\\Users\\me", win32)).toBe("C:\\Users\\me\\.claude");
  expect(configFolder({ CLAUDE_CONFIG_DIR: "D:/claude" }, "C:\\Users\\me", win32)).toBe("D:\\claude");
});

test("the walk up stops at the root, whatever its letter case, or at the drive", () => {
  expect(foldersUp("C:\\repo\\a\\b", "c:\\Repo", win32)).toEqual(["C:\\repo\\a\\b", "C:\\repo\\a", "C:\\repo"]);
  expect(foldersUp("C:\\a", undefined, win32)).toEqual(["C:\\a", "C:\\"]);
});
