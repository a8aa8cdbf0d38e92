/** `rouse serve`: from the configuration to a graceful stop. */

import { hasCode, messageOf } from "../../base/errors.ts";
import { VERSION } from "../../base/package.ts";
import type { Config } from "../../config/config.ts";
import { follow } from "../../engine/stream/stream.ts";
import { authenticate } from "../../engine/users/tokens.ts";
import { issueAdminToken } from "../../engine/users/users.ts";
import { listen } from "../../http/listen.ts";
import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import { type Engine, openEngine } from "../../rouse.ts";
import { createHome, saveAddress, savedLogin, saveLogin } from "../home.ts";
import { card } from "../layout.ts";
import { note, print, warn } from "../output.ts";
import { readableLogLine } from "./log-line.ts";
import { describeSettings, readSettings } from "./settings.ts";

const SAMPLE_TASK = {
  title: "Sample task",
  prompt: 'Rouse is working. To make a task of your own: rouse task create "Say hello." --run-at "in 1m"',
  run_at: "now",
};

export async function serve(options: { host?: string; port?: number; config?: string }): Promise<void> {
  // The server outlives whoever was reading its output.
  process.stdout.removeAllListeners("error").on("error", () => {});

  // By default it ends a process. One that comes during the start waits for it.
  let ready = (_: Engine): void => {};
  const running = new Promise<Engine>((resolve) => {
    ready = resolve;
  });
  process.on("SIGHUP", () => void running.then(reload));

  const settings = readSettings(options.config);
  const { config, logLevel, adminToken } = settings;
  const readConfig = (): Config => readSettings(options.config ?? config.file ?? undefined).config;
  const writeLog = process.stderr.isTTY ? (line: string): void => note(readableLogLine(line)) : undefined;
  const engine = await openEngine({ config, readConfig, home: createHome(), logLevel, writeLog });
  const { log } = engine.core;
  // Away from a terminal, standard error is the log and holds only JSON.
  if (process.stderr.isTTY) warn(config.warnings);
  else for (const warning of config.warnings) log.warn(warning);
  // Not `once`: under npm, one Ctrl-C arrives twice.
  const signalled = new Promise<NodeJS.Signals>((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  void signalled.then(engine.expectStop);
  const closers: (() => Promise<void>)[] = [];
  try {
    // Before listening, which can fail, since there is only one first start.
    if (engine.firstStart && config.model === DEMO_MODEL) await engine.call("create_task", SAMPLE_TASK, engine.admin);

    const host = options.host?.trim() || config.server.host;
    const address = { host, port: options.port ?? config.server.port };
    // The port comes first, so that a start which cannot have it revokes no token. Requests wait for the rest.
    const listener = await listen(engine, address, (path) => (path === "/healthz" ? started : loggedIn));
    closers.push(() => listener.close());
    saveAddress(listener.url);
    const loggedIn: Promise<void> = tokenFor(engine, adminToken).then((token) =>
      saveLogin({ url: listener.url, token }),
    );
    const started: Promise<void> = loggedIn.then(async () => {
      const cards = await follow(engine.core, {
        userId: engine.admin.userId,
        only: "card",
        deliver: (event) => (event.type === "card" ? printCard(event.data.text, config) : undefined),
      });
      closers.push(() => cards.stop());
      await engine.start();
    });
    await started;
    ready(engine);
    print(`Rouse ${VERSION} is listening on ${listener.url}\n${describeSettings(settings)}`);
    log.info({ url: listener.url, model: config.model, version: VERSION }, "started");

    const signal = await Promise.race([signalled, engine.core.store.outdated ?? signalled]);
    if (signal instanceof Error) throw signal;
    log.info({ signal }, "stopping");
  } finally {
    // Requests are still answered while the steps in progress end.
    await engine.stop();
    for (const close of closers) await close();
    await engine.close();
  }
}

function printCard(text: string, startedWith: Config): void {
  // The start has said it once.
  print(`\n${card(startedWith.model === DEMO_MODEL ? text.replace(`\n\n${DEMO_NOTE}`, "") : text)}`);
}

async function reload({ core, call, admin }: Engine): Promise<void> {
  try {
    await call("admin_reload", {}, admin);
  } catch (error) {
    const outcome = hasCode(error, "invalid") ? "was refused, and nothing has changed" : "failed";
    core.log.error({ reason: messageOf(error) }, `the reload ${outcome}`);
  }
}

async function tokenFor({ core: { store, clock } }: Engine, chosen: string | undefined): Promise<string> {
  const saved = savedLogin()?.token;
  if (saved && !chosen) {
    try {
      await authenticate(store.db, saved, clock.now());
      return saved;
    } catch (error) {
      if (!hasCode(error, "unauthenticated")) throw error;
    }
  }
  return store.write((tx) => issueAdminToken(tx, chosen));
}
