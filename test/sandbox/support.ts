import { once } from "node:events";
import { realpathSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { onTestFinished } from "vitest";
import { runCommand } from "../../src/sandbox/command.ts";
import { scratchFolder } from "../support/engine.ts";

export const scratch = () => realpathSync(scratchFolder());

export const inSandbox = (command, options = {}) =>
  runCommand(command, {
    ...{ sandbox: "bubblewrap", workspace: scratch(), hidden: [], env: [], network: false },
    signal: new AbortController().signal,
    ...options,
  });

export const outputOf = async (command, options = {}) => (await inSandbox(command, options)).output;

/** A server on loopback. With a key and a certificate, it speaks https. */
export async function startSite(answer = (_request, response) => response.end("hello\n"), certificate = undefined) {
  const requests = [];
  const server = certificate ? https.createServer(certificate) : http.createServer();
  server.on("request", (request, response) => {
    requests.push(request.url);
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  const host = `127.0.0.1:${port}`;
  return { server, requests, port, host, url: `${certificate ? "https" : "http"}://${host}` };
}
