import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, sandbox } from "../support/sandbox.js";

const DIST = join(ROOT, "dist");

test("a fresh process accepts the bytecode that the build saved", () => {
  const box = sandbox({
    "program.js": readFileSync(join(DIST, "program.js")),
    "program.cache": readFileSync(join(DIST, "program.cache")),
    "check.cjs": `const { readFileSync: read } = require("node:fs");
      const script = new (require("node:vm").Script)(read("program.js", "latin1"), { cachedData: read("program.cache") });
      console.log(script.cachedDataRejected);`,
  });
  expect(box.shell('"$NODE" check.cjs').stdout).toBe("false\n");
});
