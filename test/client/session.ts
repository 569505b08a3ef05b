// Runs inside the network namespace: session.ts <line> [<agent or tool call as JSON>...]. Sends one line to the client and prints JSON.
import { execFile } from "node:child_process";
import { networkInterfaces } from "node:os";
import { blocksOf, startMockModel } from "./mock-model.ts";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("The client may only run with loopback alone");

const [line, ...agents] = process.argv.slice(2);
const model = await startMockModel(agents.map((call) => (call.startsWith("{") ? JSON.parse(call) : call)));
const flags = ["--print", "--no-session-persistence", "--permission-mode", "default"];
const env = { ...process.env, ANTHROPIC_BASE_URL: model.url };
await new Promise((ended) => execFile("claude", flags, { env, timeout: 240_000 }, ended).stdin.end(line));
model.stop();

const conversation = model.requests.filter(({ tools }) => tools?.length);
const sent = (conversation[0]?.messages ?? [])
  .flatMap(blocksOf)
  .map((block) => block.text ?? JSON.stringify(block))
  .join("\n");
const results = (conversation.at(-1)?.messages ?? []).flatMap(blocksOf).filter(({ type }) => type === "tool_result");
console.log(
  JSON.stringify({
    command: /<command-name>(.*?)<\/command-name>/.exec(sent)?.[1] ?? null,
    sent,
    results: results.map(({ is_error, content }) => ({
      failed: Boolean(is_error),
      text: blocksOf({ content })
        .map(({ text }) => text)
        .join(""),
    })),
    started: agents.filter((_, i) => results[i] && !results[i].is_error),
  }),
);
