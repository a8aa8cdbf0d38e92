/** One connection to a server, from its handshake until it is lost or closed. */
import { setMaxListeners } from "node:events";
import { type CallToolResult, Client, type Tool, type Transport } from "@modelcontextprotocol/client";
import { type Log, type McpServerConfig, type Redact, VERSION } from "../../plugin.ts";
import { httpTransport } from "./http.ts";
import { withMendedTools } from "./listing.ts";
import { StdioTransport } from "./stdio.ts";

/**
 * Of one message from the server.
 * @limit Tools: The largest message from an MCP server (bytes)
 */
const MOST_BYTES = 10_000_000;
const KEPT_STDERR = 20_000;
/** Turns off the client's own limit of a minute, as the signals bound every request. */
const timeout = 2 ** 31 - 1;
/** How a server of one HTTP transport answers the handshake of the other. */
const OTHER_TRANSPORT = [400, 404, 405, 406, 415];

export class Connection {
  /** What explains a failure: the end of a program's standard error, or the status of the latest HTTP answer. */
  readonly clues: { stderr: string; status?: number } = { stderr: "" };
  readonly #config: McpServerConfig;
  readonly #log: Log;
  readonly #stderr: ReturnType<Redact["stream"]>;
  readonly #send: typeof fetch;
  readonly #ended = new AbortController();
  #transport: Transport | undefined;
  #client: Promise<Client> | undefined;
  #closed: Promise<void> | undefined;

  constructor(config: McpServerConfig, log: Log, redact: Redact, send: typeof fetch) {
    setMaxListeners(0, this.#ended.signal);
    this.#config = config;
    this.#log = log;
    this.#send = send;
    this.#stderr = redact.stream();
  }

  get isOpen(): boolean {
    return !this.#ended.signal.aborted;
  }

  listTools(): Promise<Tool[]> {
    return this.#whileOpen(
      async (client, signal) => (await client.listTools(undefined, { signal, timeout, cacheMode: "refresh" })).tools,
    );
  }

  callTool(name: string, input: object, signal: AbortSignal, onprogress: () => void): Promise<CallToolResult> {
    const params = { name, arguments: { ...input } };
    return this.#whileOpen((client, ended) =>
      client.callTool(params, { signal: AbortSignal.any([signal, ended]), timeout, onprogress }),
    );
  }

  /** Every request that is still open fails with this reason. */
  async close(reason: string): Promise<void> {
    this.#ended.abort(new Error(reason));
    this.#closed ??= this.#transport?.close();
    await this.#closed;
  }

  /** Vendors often leave out which transport an address speaks, or name the wrong one, so the other is tried too. */
  async #connect(signal: AbortSignal): Promise<Client> {
    const { command, type } = this.#config;
    if (command) return this.#handshake("stdio", signal);
    try {
      return await this.#handshake(type === "sse" ? "sse" : "http", signal);
    } catch (error) {
      const { status = 0 } = this.clues;
      if (!OTHER_TRANSPORT.includes(status)) throw error;
      await this.#transport?.close();
      return this.#handshake(type === "sse" ? "http" : "sse", signal).catch((second: unknown) => {
        if (!OTHER_TRANSPORT.includes(this.clues.status ?? 0)) throw second;
        throw error;
      });
    }
  }

  async #handshake(type: "stdio" | "http" | "sse", signal: AbortSignal): Promise<Client> {
    signal.throwIfAborted();
    const transport = this.#transportOf(type);
    this.#transport = transport;
    const note = (...details: unknown[]): void => this.#log.debug({ details }, "the MCP client has a remark");
    const client = new Client(
      { name: "rouse", version: VERSION },
      {
        logger: { debug: note, warn: note },
        ...(type === "http" && { versionNegotiation: { mode: "auto" } }),
      },
    );
    await client.connect(transport, { signal, timeout });
    const deliver = transport.onmessage;
    transport.onmessage = (message, extra) => deliver?.(withMendedTools(message), extra);
    return client;
  }

  #transportOf(type: "stdio" | "http" | "sse"): Transport {
    const { command = "", url = "" } = this.#config;
    const onLost = (reason: string): void => {
      if (this.isOpen) this.#log.warn({ reason }, "lost the connection to an MCP server");
      void this.close(reason);
    };
    const onStderr = (piece: string): void => this.#noteStderr(this.#stderr.write(piece));
    const onStderrEnd = (): void => this.#noteStderr(this.#stderr.end());
    const onStatus = (status: number | undefined): void => {
      this.clues.status = status;
    };
    const shared = { ...this.#config, mostBytes: MOST_BYTES, onLost };
    if (type === "stdio") return new StdioTransport({ ...shared, command, onStderr, onStderrEnd });
    return httpTransport({ ...shared, type, url, onStatus, send: this.#send });
  }

  #noteStderr(stderr: string): void {
    this.clues.stderr = (this.clues.stderr + stderr).slice(-KEPT_STDERR);
    if (stderr) this.#log.debug({ stderr }, "an MCP server wrote to standard error");
  }

  /** Each request gets a signal of its own, so that nothing piles up on one that lives for months. */
  async #whileOpen<T>(request: (client: Client, signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal: ended } = this.#ended;
    ended.throwIfAborted();
    const own = new AbortController();
    const abort = (): void => own.abort();
    ended.addEventListener("abort", abort);
    // The older transport's wait for its first event heeds no signal.
    const aborted = new Promise<never>((_, reject) => own.signal.addEventListener("abort", reject));
    try {
      this.#client ??= this.#connect(own.signal);
      return await request(await Promise.race([this.#client, aborted]), own.signal);
    } catch (error) {
      throw ended.reason ?? error;
    } finally {
      ended.removeEventListener("abort", abort);
    }
  }
}
