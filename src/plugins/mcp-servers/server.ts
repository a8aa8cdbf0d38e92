/** A configured server: connected on first need, given up on when it fails, and tried again later. */
import type { CallToolResult, Tool as Listed } from "@modelcontextprotocol/client";
import {
  type Clock,
  headline,
  type Log,
  type McpServerConfig,
  messageOf,
  type PluginApi,
  SECOND,
  sleep,
  type ToolContext,
} from "../../plugin.ts";
import type { Connection } from "./connection.ts";
import { limitsOf } from "./limits.ts";

/** @limit Tools: The pause before an MCP server that failed is tried again (ms) */
const RETRY_AFTER = 15 * SECOND;
/**
 * How long a turn waits for a server that failed last time. The attempt itself goes on, for later turns.
 * @limit Tools: How long a turn waits for an MCP server that failed before (ms)
 */
const RETRY_WAIT = 3 * SECOND;

export class Server {
  readonly name: string;
  readonly config: McpServerConfig;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #redact: PluginApi["redact"];
  readonly #send: typeof fetch;
  #connection: Connection | undefined;
  #tools: Listed[] = [];
  #failure: { reason: string; at: number } | undefined;
  #listing: Promise<void> | undefined;
  #calls = 0;
  readonly #atWork = new Set<Promise<unknown>>();
  #stopped = false;

  constructor(name: string, config: McpServerConfig, { clock, log, redact }: PluginApi, send: typeof fetch) {
    this.name = name;
    this.config = config;
    this.#clock = clock;
    this.#log = log.child({ mcp_server: name });
    this.#redact = redact;
    this.#send = send;
  }

  get clues(): Connection["clues"] | undefined {
    return this.#connection?.clues;
  }

  /** Asks the server anew, which also shows whether it is still there. Throws if it is not. */
  async tools(): Promise<Listed[]> {
    const resting = this.#failure && this.#clock.elapsed() - this.#failure.at < RETRY_AFTER;
    // A server that answers one request at a time would seem to hang.
    const busy = this.#calls > 0 && this.#connection?.isOpen;
    if (!resting && !busy) {
      this.#listing ??= this.#list().finally(() => {
        this.#listing = undefined;
      });
      const done = new AbortController();
      await Promise.race([this.#listing, ...(this.#failure ? [sleep(this.#clock, RETRY_WAIT, done.signal)] : [])]);
      done.abort();
    }
    if (this.#failure) throw new Error(`The MCP server ${this.name} is unavailable: ${this.#failure.reason}`);
    return this.#tools;
  }

  call(tool: string, input: object, context: ToolContext): Promise<CallToolResult> {
    const result = this.#call(tool, input, context).finally(() => this.#atWork.delete(result));
    this.#atWork.add(result);
    return result;
  }

  /** For a server that gets no more work. It never rejects. */
  async retire(): Promise<void> {
    await Promise.allSettled([this.#listing, ...this.#atWork]);
    await this.stop().catch((err: unknown) => this.#log.warn({ err }, "an MCP server could not be stopped"));
  }

  async #call(tool: string, input: object, context: ToolContext): Promise<CallToolResult> {
    if (!this.#connection?.isOpen || this.#listing) await this.tools();
    const connection = this.#connection;
    if (!connection?.isOpen) throw new Error(`The MCP server ${this.name} is unavailable.`);
    const { silence } = limitsOf(this.config);
    const silent = new AbortController();
    const watch = (): (() => void) => this.#clock.after(silence * SECOND, () => silent.abort());
    let cancel = watch();
    this.#calls++;
    try {
      const signal = AbortSignal.any([context.signal, silent.signal]);
      return await connection.callTool(tool, input, signal, () => {
        cancel();
        cancel = watch();
        context.progress();
      });
    } catch (error) {
      if (context.signal.aborted) throw error;
      const reason = silent.signal.aborted ? `no answer for ${silence} s` : this.#reasonOf(error);
      this.#log.warn({ tool, reason }, "a call to an MCP server failed");
      const text = `The call to the MCP server ${this.name} failed, and may have taken effect: ${reason}`;
      return { content: [{ type: "text", text }], isError: true };
    } finally {
      cancel();
      this.#calls--;
    }
  }

  /** The next turn tries it again, and waits for it. */
  forgetFailure(): void {
    this.#failure = undefined;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#connection?.close("Rouse is stopping");
  }

  async #list(): Promise<void> {
    const wasOpen = this.#connection?.isOpen;
    const { listing } = limitsOf(this.config);
    const late = `no answer within ${listing} s`;
    let cancel = (): void => {};
    try {
      const connection = await this.#connect();
      cancel = this.#clock.after(listing * SECOND, () => void connection.close(late));
      this.#tools = await connection.listTools();
      this.#failure = undefined;
    } catch (error) {
      cancel();
      const reason = this.#reasonOf(error);
      await this.#connection?.close(reason);
      // A server that has restarted no longer knows the session, but will take a new one.
      if (wasOpen && reason !== late) return await this.#list();
      this.#failure = { reason, at: this.#clock.elapsed() };
      this.#log.warn({ reason }, "an MCP server is unavailable");
    } finally {
      cancel();
    }
  }

  async #connect(): Promise<Connection> {
    const { Connection } = await import("./connection.ts");
    // Its last process may still be on its way out.
    if (!this.#connection?.isOpen) await this.#connection?.close("replaced");
    if (this.#stopped) throw new Error("Rouse is stopping");
    if (!this.#connection?.isOpen) this.#connection = new Connection(this.config, this.#log, this.#redact, this.#send);
    return this.#connection;
  }

  #reasonOf(error: unknown): string {
    const root = rootOf(error);
    const status = this.clues?.status ?? 0;
    const start = status >= 400 ? `HTTP ${status}: ` : "";
    // The parser quotes a few characters of what it could not read, which may be part of a secret.
    if (root instanceof SyntaxError) return `${start}its answer is not valid JSON`;
    return headline(this.#redact(start + messageOf(error) + (root === error ? "" : ` (${messageOf(root)})`)), 400);
  }
}

/** The client and fetch each wrap a failure in words that say nothing of its cause. */
function rootOf(error: unknown): unknown {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return inner instanceof Error ? rootOf(inner) : error;
}
