import { defineConfig } from "vitest/config";

const project = (name, include, timeout) => ({
  test: {
    name,
    include,
    testTimeout: timeout,
    hookTimeout: timeout,
    isolate: false,
    chaiConfig: { truncateThreshold: 400 },
  },
});

export default defineConfig({
  test: {
    projects: [
      project("unit", ["test/*.test.{js,ts}", "test/cli/*.test.{js,ts}"], 120_000),
      project("client", ["test/client/*.test.js"], 600_000),
      project("install", ["test/install/*.test.js"], 600_000),
    ],
  },
});
