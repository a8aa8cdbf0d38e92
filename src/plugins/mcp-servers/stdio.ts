/**
 * A server's process. The client's own transport ends only the process it started, which leaves a stuck server behind
 * a launcher such as npx. This one ends the whole process group, even if Rouse is killed.
 */
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { type McpServerConfig, messageOf, SECOND, startGroup } from "../../plugin.ts";

const INHERITED = ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];
/** From SIGTERM to SIGKILL. */
const GRACE = 2 * SECOND;
/** The statuses by which a shell says that it could not start a program. */
const NOT_STARTED: Record<number, string> = { 126: "cannot be run", 127: "was not found" };

interface StdioOptions extends Pick<McpServerConfig, "args" | "env" | "cwd"> {
  command: string;
  mostBytes: number;
  onStderr(text: string): void;
  onStderrEnd(): void;
  onLost(reason: string): void;
}

export class StdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  readonly #options: StdioOptions;
  #child: ChildProcessWithoutNullStreams | undefined;
  #ended: Promise<unknown> | undefined;

  constructor(options: StdioOptions) {
    this.#options = options;
  }

  async start(): Promise<void> {
    const { command, cwd, mostBytes, onStderr, onStderrEnd, onLost } = this.#options;
    // Node would blame the shell for it.
    if (cwd && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`its cwd, ${cwd}, is no folder`);
    const { child, kill } = startGroup({ ...launchOf(this.#options), cwd });
    this.#child = child;
    this.#ended = once(child, "exit").catch(() => {});
    child.on("exit", (code, signal) => {
      kill();
      this.#child = undefined;
      const fault = code && NOT_STARTED[code];
      onLost(
        fault
          ? `${command}, or a program that it needs, ${fault}`
          : `its process ended with ${signal ?? `status ${code}`}`,
      );
      this.onclose?.();
    });
    // A broken pipe is followed by the exit, which says more.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", onStderr).on("end", onStderrEnd);
    const buffer = new ReadBuffer({ maxBufferSize: mostBytes });
    child.stdout.on("data", (chunk: Buffer) => {
      try {
        buffer.append(chunk);
      } catch (error) {
        return onLost(messageOf(error));
      }
      this.#deliver(buffer);
    });
    await once(child, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.#child?.stdin.end();
    this.#signal("SIGTERM");
    const timer = setTimeout(() => this.#signal("SIGKILL"), GRACE);
    await this.#ended;
    clearTimeout(timer);
  }

  #deliver(buffer: ReadBuffer): void {
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch {
        // Some servers write their log among the messages.
      }
    }
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      if (this.#child?.pid) process.kill(-this.#child.pid, signal);
    } catch {
      // The group is already empty.
    }
  }
}

/** The shell that starts a group drops a variable such as `api-key`. So it travels under another name, for `env` to restore. */
function launchOf({ command, args = [], env = {} }: StdioOptions): { argv: string[]; env: NodeJS.ProcessEnv } {
  const odd = Object.keys(env).filter((name) => !/^[A-Za-z_]\w*$/.test(name));
  const restore = odd.map((name, index) => `${name}=\${MCP_VARIABLE_${index}}`).join(" ");
  return {
    argv: [...(restore ? ["/usr/bin/env", "-S", restore] : []), command, ...args],
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      ...env,
      ...Object.fromEntries(odd.map((name, index) => [`MCP_VARIABLE_${index}`, env[name]])),
    },
  };
}
