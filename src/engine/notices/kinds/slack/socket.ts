/** One Socket Mode connection. The library's own reconnecting is off, since a failure in it is an unhandled rejection. */
import { SECOND } from "../../../../base/clock.ts";
import { dispatcherForProxies } from "../../../../base/proxy.ts";
import { BotRefused, type Listener } from "../../bot.ts";
import { clientOptions, silent } from "./api.ts";
import type { App } from "./keys.ts";

export const CONNECT_TIMEOUT = 20 * SECOND;

export interface Envelope {
  type: string;
  body: unknown;
  ack(response?: object): Promise<void>;
}

/** It resolves when Slack asks for a fresh connection, as it does every few hours, or when the signal aborts. */
export async function connect(app: App, listener: Listener, take: (envelope: Envelope) => void): Promise<void> {
  const { SocketModeClient } = await import("@slack/socket-mode");
  const closing = new AbortController();
  const client = new SocketModeClient({
    appToken: app.app_token,
    logger: silent,
    autoReconnectEnabled: false,
    clientOptions: clientOptions(app, closing.signal),
    dispatcher: await dispatcherForProxies(),
  });
  let cancelTimeout = (): void => {};
  let stop = (): void => {};
  try {
    listener.signal.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      stop = resolve;
      listener.signal.addEventListener("abort", stop);
      cancelTimeout = listener.clock.after(CONNECT_TIMEOUT, () => reject(new Error("Slack did not answer in time")));
      client.on("connected", () => {
        cancelTimeout();
        listener.connected();
      });
      client.on("slack_event", take);
      // The library closes the socket at such a message, and does not pass its reason on.
      client.on("ws_message", (data: unknown) => {
        const reason = reasonToDisconnect(data);
        if (reason === "link_disabled") reject(new BotRefused("Socket Mode is off. Turn it on in the app's settings."));
        if (reason === "warning" || reason === "refresh_requested") resolve();
      });
      client.on("error", reject);
      client.on("disconnected", () => reject(new Error("The connection to Slack was closed")));
      client.start().catch(reject);
    });
  } finally {
    cancelTimeout();
    listener.signal.removeEventListener("abort", stop);
    closing.abort();
    await client.disconnect();
  }
}

function reasonToDisconnect(data: unknown): unknown {
  try {
    const { type, reason } = JSON.parse(String(data));
    return type === "disconnect" ? reason : undefined;
  } catch {
    return undefined;
  }
}
