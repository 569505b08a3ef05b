// Runs inside the network namespace: session.ts <line> <the model's calls, as JSON>. Sends one line to the client and prints JSON.
import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import { createInterface } from "node:readline";
import { blocksOf, startMockModel } from "./mock-model.ts";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("The client may only run with loopback alone");

const [line, script] = [process.argv[2], JSON.parse(process.argv[3])];
const replies = script.flatMap(({ reply }) => reply ?? []);
const calls = script.filter(({ reply }) => !reply);
const model = await startMockModel(script);
const flags = [
  ...["--print", "--verbose", "--no-session-persistence", "--input-format=stream-json", "--output-format=stream-json"],
  ...["--permission-mode=default", "--permission-prompt-tool=stdio"],
];
const env = { ...process.env, ANTHROPIC_BASE_URL: model.url };
const client = spawn("claude", flags, { env, timeout: 240_000, stdio: ["pipe", "pipe", "inherit"] });
const write = (event) => client.stdin.write(`${JSON.stringify(event)}\n`);
const say = (content) => write({ type: "user", message: { role: "user", content } });

// The client sends here each dialogue that a user would see. A question gets its first option, and a permission prompt a no.
const asked = [];
function answer({ tool_name, input }) {
  if (tool_name === "AskUserQuestion") {
    const answers = Object.fromEntries(input.questions.map(({ question, options }) => [question, options[0].label]));
    return { behavior: "allow", updatedInput: { ...input, answers } };
  }
  asked.push(input.command ?? tool_name);
  return { behavior: "deny", message: "The user gave no permission." };
}

say(line);
for await (const printed of createInterface(client.stdout)) {
  const { type, request, request_id } = JSON.parse(printed);
  if (request?.subtype === "can_use_tool")
    write({ type: "control_response", response: { subtype: "success", request_id, response: answer(request) } });
  if (type !== "result") continue;
  if (replies.length > 0) say(replies.shift());
  else client.stdin.end();
}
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
    asked,
    results: results.map(({ is_error, content }) => ({
      failed: Boolean(is_error),
      text: blocksOf({ content })
        .map(({ text }) => text)
        .join(""),
    })),
    started: calls.filter((call, i) => typeof call === "string" && results[i] && !results[i].is_error),
  }),
);
