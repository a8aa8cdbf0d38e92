/**
 * The sandbox's side of `network: hosts`. It has only a loopback of its own. Before the command starts, a short program
 * listens there and hands the listening sockets to Rouse. So no forwarder has to run, and no socket file can be left.
 */
import { namesHost } from "../../base/hosts/rules.ts";

export const PROXY_PORT = 3128;

export interface Reach {
  /** What `network: hosts` lets through. Without it, that is nothing. */
  hosts?: readonly string[];
  /** Ports of this machine's 127.0.0.1 that are the same inside, under `network: hosts`. */
  ports?: readonly number[];
}

const LISTENER = `
process.on("disconnect", () => process.exit());
for (const port of process.argv.slice(1).map(Number)) {
  const server = require("node:net").createServer().listen(port, "127.0.0.1", () => process.send(port, server));
}`;

export function portsOf({ ports = [] }: Reach): number[] {
  return [PROXY_PORT, ...ports];
}

/** Lines for bash. The command gets neither the channel nor a say in how Node starts. */
export function listenSteps(reach: Reach, channel: number): string[] {
  const node = [process.execPath, "-e", LISTENER, ...portsOf(reach).map(String)].map(quoted).join(" ");
  return [
    `env -i NODE_CHANNEL_FD=${channel} ${node} </dev/null || exit`,
    `exec ${channel}<&-`,
    "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
  ];
}

/** A server that the command starts itself is reached directly, unless `hosts` gives its name to this machine. */
export function proxyVariables({ hosts = [] }: Reach, { MAVEN_OPTS = "" }: NodeJS.ProcessEnv): Record<string, string> {
  const proxy = `http://127.0.0.1:${PROXY_PORT}`;
  const own = ["localhost", "127.0.0.1", "::1"].filter((host) => !namesHost(hosts, host)).join(",");
  const variables = Object.entries({ http_proxy: proxy, https_proxy: proxy, no_proxy: own });
  // Java reads none of those. JAVA_TOOL_OPTIONS would reach all of its programs, but has each of them print a line.
  const java = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`);
  const maven = [MAVEN_OPTS, ...java, "-Daether.connector.http.useSystemProperties=true"].join(" ").trim();
  return {
    ...Object.fromEntries(variables.flatMap(([name, value]) => [name, name.toUpperCase()].map((as) => [as, value]))),
    MAVEN_OPTS: maven,
  };
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
