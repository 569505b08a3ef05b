import { createServer } from "node:http";

const SUBAGENT_TASK = "task for the mock subagent";

export const blocksOf = ({ content }) => (typeof content === "string" ? [{ type: "text", text: content }] : content);

/**
 * A stand-in for the Messages API on loopback. In the main conversation it makes each of `calls` in turn: an agent's name, or
 * `{ name, input }` of a tool. At `{ reply }` it ends its turn, and goes on once the user has said that.
 */
export async function startMockModel(calls) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || "{}");
    if (new URL(request.url, "http://mock").pathname !== "/v1/messages") return response.writeHead(404).end("{}");
    requests.push(body);
    respond(response, body, nextBlock(body, calls, requests.length));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    requests,
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

function nextBlock({ tools = [], messages }, calls, serial) {
  const blocks = messages.flatMap(blocksOf);
  const tool = tools.find(({ name }) => name === "Agent" || name === "Task");
  const left = calls.filter(({ reply }) => !reply || !blocks.some(({ text }) => text?.includes(reply)));
  const call = left[blocks.filter(({ type }) => type === "tool_use").length];
  if (!tool || !call || call.reply || blocks.some(({ text }) => text?.includes(SUBAGENT_TASK)))
    return { type: "text", text: "Done." };
  if (call.name) return { type: "tool_use", id: `toolu_${serial}`, ...call };
  const waits = tool.input_schema?.properties?.run_in_background ? { run_in_background: false } : {};
  const input = { subagent_type: call, description: "Mock run", prompt: SUBAGENT_TASK, ...waits };
  return { type: "tool_use", id: `toolu_${serial}`, name: tool.name, input };
}

function respond(response, { model, stream }, block) {
  const isCall = block.type === "tool_use";
  const end = { stop_reason: isCall ? "tool_use" : "end_turn", stop_sequence: null };
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${block.id ?? "text"}`, type: "message", role: "assistant", model, usage };
  response.writeHead(200, { "content-type": stream ? "text/event-stream" : "application/json" });
  if (!stream) return response.end(JSON.stringify({ ...message, ...end, content: [block] }));
  const delta = isCall
    ? { type: "input_json_delta", partial_json: JSON.stringify(block.input) }
    : { type: "text_delta", text: block.text };
  const events = {
    message_start: { message: { ...message, content: [] } },
    content_block_start: { index: 0, content_block: { ...block, ...(isCall ? { input: {} } : { text: "" }) } },
    content_block_delta: { index: 0, delta },
    content_block_stop: { index: 0 },
    message_delta: { delta: end, usage },
    message_stop: {},
  };
  response.end(
    Object.entries(events)
      .map(([type, data]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
      .join(""),
  );
}
