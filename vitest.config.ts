import { defineConfig } from "vitest/config";

const project = (name: string, include: string[], timeout: number) => ({
  test: {
    name,
    include,
    testTimeout: timeout,
    hookTimeout: timeout,
    isolate: false,
    expect: { requireAssertions: true },
    chaiConfig: { truncateThreshold: 400 },
  },
});

export default defineConfig({
  test: {
    projects: [
      project("unit", ["test/*.test.ts", "test/cli/*.test.ts"], 120_000),
      project("client", ["test/client/*.test.ts"], 600_000),
      project("install", ["test/install/*.test.ts"], 600_000),
    ],
  },
});
