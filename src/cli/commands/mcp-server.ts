/** `rouse mcp-server`: logging in to the MCP servers that use OAuth. */
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import { invalid, messageOf, RouseError } from "../../base/errors.ts";
import type { OutputOf } from "../../client/client.ts";
import { define, showPage } from "../define.ts";
import { readText } from "../input.ts";
import { time } from "../layout.ts";
import { note } from "../output.ts";

async function listenOn(port: string): Promise<Server> {
  const listener = createServer();
  try {
    await once(listener.listen(Number(port), "127.0.0.1"), "listening");
    return listener;
  } catch (error) {
    throw invalid("port", `Cannot listen on the port ${port}: ${messageOf(error)}`);
  }
}

/** The address that the browser is sent back to. A browser on this machine brings it, and from any other it is pasted. */
function answerTo(url: string, listener: Server): Promise<string> {
  const state = new URL(url).searchParams.get("state");
  const keyboard = createInterface({ input: process.stdin, terminal: false });
  return new Promise<string>((resolve, reject) => {
    listener.on("request", ({ url = "" }, response) => {
      const isOurs = URL.parse(url, "http://127.0.0.1")?.searchParams.get("state") === state;
      response.writeHead(isOurs ? 200 : 404, { "Content-Type": "text/plain", Connection: "close" });
      if (isOurs) response.end("You can close this page, and go back to the terminal.\n", () => resolve(url));
      else response.end();
    });
    keyboard.on("line", (line) => {
      if (state && line.includes(state) && /[?&](code|error)=/.test(line)) resolve(line);
      else if (line.trim()) note("That is not the address that this login ended at. It starts with http://127.0.0.1.");
    });
    // By then the server has forgotten the attempt.
    setTimeout(() => reject(new RouseError("unavailable", "No answer came within 15 minutes.")), 900_000).unref();
  }).finally(() => {
    keyboard.close();
    process.stdin.destroy();
  });
}

export function mcpServerCommands(program: Command): void {
  const group = program.command("mcp-server").description("log in to MCP servers that use OAuth (for admins)");

  define(group, "login <name>", {
    description: "log in with a browser, on any machine",
    flags: {
      print: [null, "only print the address, as happens when the output is not a terminal"],
      scope: ["scopes", "what to ask for (default: what the server asks for)"],
      client_id: ["id", "a client that you registered, if Rouse cannot register itself"],
      client_secret_file: ["file", "a file with that client's secret"],
      port: ["port", "the port in the redirect URI, http://127.0.0.1:PORT/callback (default: any)"],
    },
    async run({ client, argument: server, flags: { print, port = "0", client_secret_file: file, ...wishes } }) {
      const client_secret = file && (await readText(file, "client_secret"));
      const listener = await listenOn(port);
      try {
        const redirect_uri = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/callback`;
        const { url } = await client.call("start_mcp_login", { server, redirect_uri, client_secret, ...wishes });
        const answer = answerTo(url, listener);
        note(`Open this address, and log in:\n${url}`);
        note("If the browser ends at a page that does not load, paste that page's address here.");
        if (!print && process.stdout.isTTY) void import("open").then(({ default: open }) => open(url)).catch(() => {});
        return await client.call("finish_mcp_login", { server, url: await answer });
      } finally {
        listener.close().closeAllConnections();
      }
    },
    show: ({ server, refreshes }) =>
      `Logged in to ${server}.${refreshes ? "" : " It gave no refresh token, so the login ends when its token does."}`,
  });

  define(group, "list", {
    description: "show which servers have a login",
    run: ({ client }) => client.call("list_mcp_logins", {}),
    show: showPage<OutputOf<"finish_mcp_login">>("MCP servers that can take a login", {
      server: ({ server }) => server,
      "logged in": ({ logged_in_at }) => logged_in_at && time(logged_in_at),
      problem: ({ fault }) => fault,
    }),
  });

  define(group, "logout <name>", {
    description: "forget a server's tokens",
    run: ({ client, argument }) => client.call("delete_mcp_login", { server: argument }),
    show: ({ server }) => `Rouse has no login for ${server} now.`,
  });
}
