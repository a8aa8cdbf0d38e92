/** A loopback model in OpenAI's chat format. It answers at once, and notes when each request came. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const CHUNKS = [
  { choices: [{ index: 0, delta: { role: "assistant", content: "All is well." }, finish_reason: null }] },
  { choices: [{ index: 0, delta: {}, finish_reason: "stop" }] },
  { choices: [], usage: { prompt_tokens: 3000, completion_tokens: 4, total_tokens: 3004 } },
];
const ANSWER = `${CHUNKS.map((chunk) => `data: ${JSON.stringify({ id: "1", model: "bench", ...chunk })}\n\n`).join("")}data: [DONE]\n\n`;

export interface Model {
  url: string;
  /** Resolves with the arrival times of the next so many requests, in epoch milliseconds. */
  hear(count: number): Promise<number[]>;
  lastBody(): Buffer;
  close(): void;
}

export async function startModel(): Promise<Model> {
  let heard = (_time: number): void => {};
  let last: Buffer[] = [];
  const server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      last = chunks;
      heard(performance.timeOrigin + performance.now());
      response.writeHead(200, { "content-type": "text/event-stream" }).end(ANSWER);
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
    lastBody: () => Buffer.concat(last),
    close: () => server.close().closeAllConnections(),
  };
}
