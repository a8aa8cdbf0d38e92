/** A loopback model in OpenAI's chat format. It answers at once, and notes when each request came. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

function streamOf(delta: object, finish_reason: string): string {
  const chunks = [
    { choices: [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage: { prompt_tokens: 3000, completion_tokens: 4, total_tokens: 3004 } },
  ].map((chunk) => JSON.stringify({ id: "1", model: "bench", ...chunk }));
  return [...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`).join("");
}

export const ANSWER = streamOf({ content: "All is well." }, "stop");

export function shellCall(command: string): string {
  return toolCall("shell", { command });
}

export function toolCall(name: string, input: object): string {
  const call = { name, arguments: JSON.stringify(input) };
  return streamOf({ tool_calls: [{ index: 0, id: "call_1", type: "function", function: call }] }, "tool_calls");
}

export interface Model {
  url: string;
  /** Resolves with the arrival times of the next so many requests, in epoch milliseconds. */
  hear(count: number): Promise<number[]>;
  /** The next requests get these in place of the usual answer. Null leaves one unanswered. */
  script: (string | null)[];
  lastBody(): Buffer;
  close(): void;
}

export async function startModel(): Promise<Model> {
  let heard = (_time: number): void => {};
  let last: Buffer[] = [];
  const script: Model["script"] = [];
  const server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      last = chunks;
      heard(performance.timeOrigin + performance.now());
      const [answer = ANSWER] = script.splice(0, 1);
      if (answer) response.writeHead(200, { "content-type": "text/event-stream" }).end(answer);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    hear: (count) =>
      new Promise((resolve) => {
        const times: number[] = [];
        heard = (time) => void (times.length < count && times.push(time) === count && resolve(times));
      }),
    script,
    lastBody: () => Buffer.concat(last),
    close: () => server.close().closeAllConnections(),
  };
}
