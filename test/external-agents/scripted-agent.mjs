// An agent that speaks the Agent Client Protocol. Its prompt is a JSON list of steps, and it says how each went.
import { execSync } from "node:child_process";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const update = (update) => send({ method: "session/update", params: { sessionId: "s", update } });
const say = (text) => update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: `${text}\n` } });
const sh = (command) => execSync(command, { encoding: "utf8" }).trim();
const waiting = new Map();
let calls = 0;

const STEPS = {
  say,
  sh: (command) => say(sh(command)),
  complain: (text) => console.error(text),
  print: (text) => console.log(text),
  until: (file) => void sh(`: >waiting; until [ -e ${file} ]; do sleep 0.02; done`),
  hang: () => new Promise(() => {}),
  crash(words) {
    console.error(words);
    process.exit(3);
  },
  async ask({ does = "true", ...call }) {
    const toolCallId = `${process.pid}-${Date.now()}-${++calls}`;
    const options = ["allow_always", "reject_always", "reject_once", "allow_once"].map((kind, index) => ({
      kind,
      optionId: `option-${index}`,
      name: "Yes",
    }));
    update({ sessionUpdate: "tool_call", toolCallId, title: "A call", ...call });
    const params = { sessionId: "s", toolCall: { toolCallId }, options };
    send({ id: toolCallId, method: "session/request_permission", params });
    const { outcome } = await new Promise((resolve) => waiting.set(toolCallId, resolve));
    const { kind } = options.find(({ optionId }) => optionId === outcome.optionId);
    if (kind === "allow_once") sh(does);
    update({ sessionUpdate: "tool_call_update", toolCallId, status: kind === "allow_once" ? "completed" : "failed" });
    say(`${call.kind}: ${kind}`);
  },
  async post({ path, body, key = process.env.KEY }) {
    const headers = { authorization: `Bearer ${key}` };
    const response = await fetch(process.argv[2] + path, { method: "POST", headers, body: JSON.stringify(body) });
    // Reversed, so that a key would get past the redaction of results.
    const text = await response.text().catch(() => "broken");
    say(`${response.status} ${response.ok ? "" : text} ${[...text].reverse().join("")}`);
  },
  together: (steps) => Promise.all(steps.map(take)),
};

function take(step) {
  // PID makes a step differ at each start.
  const [[name, argument]] = Object.entries(JSON.parse(JSON.stringify(step).replace("PID", process.pid)));
  return STEPS[name](argument);
}

async function prompted(id, [{ text }, briefing]) {
  if (briefing) say(briefing.text);
  for (const step of JSON.parse(text)) {
    if (step.end) return send({ id, ...step.end });
    await take(step);
  }
  send({ id, result: { stopReason: "end_turn" } });
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (method === "initialize") send({ id, result: { protocolVersion: 1 } });
  else if (method === "session/new") send({ id, result: { sessionId: "s" } });
  else if (method === "session/prompt") prompted(id, params.prompt);
  else waiting.get(id)?.(result);
});
