/**
 * Rouse's side of `network: hosts`: it answers on the sockets that one sandbox hands over, until that ends.
 * The proxy is our own, because each command needs its own list of hosts.
 */
import type { ChildProcess } from "node:child_process";
import { connect, Server, type Socket } from "node:net";
import { cut } from "../../base/text.ts";
import type { Confinement } from "../confine.ts";
import { PROXY_PORT, portsOf } from "./inside.ts";
import { filteringProxy, join } from "./proxy.ts";

/**
 * Each takes up to two of the server's descriptors.
 * @limit Tools: Open connections of one command under network: hosts (count)
 */
const MOST_CONNECTIONS = 256;
const MOST_NOTES = 5;
const LONGEST_NOTE = 350;

export interface Network {
  /** Why each host that it could not reach was not reached. */
  notes(): string[];
  close(): void;
}

export function serveNetwork(child: ChildProcess, confinement: Confinement): Network {
  if (confinement.network !== "hosts") return { notes: () => [], close() {} };
  const { hosts = [], ports = [] } = confinement;
  const notes = new Set<string>();
  const note = (text: string): void => {
    notes.add(notes.size < MOST_NOTES || notes.has(text) ? text : "More hosts were not reached.");
  };
  const proxy = filteringProxy([...hosts, ...ports.map((port) => `127.0.0.1:${port}`)], note);
  const awaited = new Set(portsOf(confinement));
  const servers: Server[] = [];
  const sockets = new Set<Socket>();
  let isClosed = false;

  child.on("message", (port: number, server) => {
    if (!(server instanceof Server)) return;
    if (isClosed || !awaited.delete(port)) return void server.close();
    servers.push(server);
    server.maxConnections = MOST_CONNECTIONS;
    server.on("error", () => {});
    server.on("drop", () => note(`A connection was dropped, as ${MOST_CONNECTIONS} were open.`));
    server.on("connection", (socket) => {
      sockets.add(socket);
      socket.allowHalfOpen = true;
      socket.setNoDelay();
      socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
      if (port === PROXY_PORT) proxy.emit("connection", socket);
      else join(socket, connect({ port, host: "127.0.0.1", noDelay: true }));
    });
    // This lets the command start, and nothing inside can send a message after it.
    if (awaited.size === 0 && child.connected) child.disconnect();
  });

  return {
    notes: () => [...notes].map((text) => cut(text, LONGEST_NOTE)),
    close() {
      isClosed = true;
      for (const server of servers.splice(0)) server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
