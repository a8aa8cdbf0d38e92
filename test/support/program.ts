/** The built program as real processes, each with a clean environment and a scratch home. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { createClient } from "../../src/client/client.ts";
import { sqlite } from "./databases.ts";
import { createMigrated } from "./migrated.ts";
import { startModelServer } from "./model-server.ts";
import { NO_CLOUD } from "./no-cloud.ts";

export type Program = Awaited<ReturnType<typeof prepareProgram>>;

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export const hasScript = /util-linux/.test(spawnSync("script", ["--version"], { encoding: "utf8" }).stdout ?? "");

const newHome = () => mkdtempSync(join(tmpdir(), "rouse-test-"));

/** Starts `rouse ARGS`. Its standard input stays open. `terminal` needs util-linux's `script`. */
function launch(home, args, { env, terminal }) {
  const command = [process.execPath, MAIN, ...args];
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  const [program, ...words] = terminal ? ["script", "-qec", `exec ${quoted}`, "/dev/null"] : command;
  const child = spawn(program, words, {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, ROUSE_HOME: home, ...NO_CLOUD, ...env },
  });
  // It may exit without reading its input.
  child.stdin.on("error", () => {});
  const running = {
    child,
    stdout: "",
    stderr: "",
    exited: once(child, "close").then(([code, signal]) => ({
      code,
      signal,
      stdout: running.stdout,
      stderr: running.stderr,
    })),
    /** Waits until its output matches, and fails if it exits first. */
    printed: (pattern, stream = "stdout") =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = running[stream].match(pattern);
          if (!match) return;
          child[stream].off("data", look);
          resolve(match);
        };
        child[stream].on("data", look);
        look();
        running.exited.then(({ code }) => reject(new Error(`Exit ${code} before ${pattern}:\n${running.stderr}`)));
      }),
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => (running[stream] += text));
  }
  return running;
}

/**
 * A home with no server in it yet. `config` is as in rouse.yaml. The model is the loopback server, as `local/test`,
 * unless `demo` is set. It is all removed when the test ends; in `beforeAll`, pass `shared` and call `close`.
 */
export async function prepareProgram({
  database = sqlite,
  config = {},
  env = {},
  script = undefined,
  kind = undefined,
  demo = false,
  shared = false,
  migrated = false,
} = {}) {
  const model = await startModelServer(script);
  const firstHome = newHome();
  const { url: databaseUrl, drop } = await (migrated ? createMigrated(database, firstHome) : database.create());
  const processes = [];
  const homes = [];

  function createNode(home) {
    homes.push(home);
    const node = {
      home,
      model,
      databaseUrl,
      /** These four are set by `start`. `server` is the process, as `launch` gives it. */
      server: undefined,
      url: undefined,
      token: undefined,
      client: undefined,
      /** Writes rouse.yaml, for the next start. */
      configure(config) {
        const written = {
          ...(!demo && { model: "local/test", providers: { local: model.provider(kind) } }),
          ...(databaseUrl && { database: { url: databaseUrl } }),
          ...config,
        };
        const file = join(home, "rouse.yaml");
        if (Object.keys(written).length > 0) writeFileSync(file, JSON.stringify(written, null, 2));
        else rmSync(file, { force: true });
      },
      launch(args, options = {}) {
        processes.push(launch(home, args, { ...options, env: { ...env, ...options.env } }));
        return processes.at(-1);
      },
      /** Runs a command to its end, with `input` on its standard input. */
      run(args, options = {}) {
        const running = node.launch(args, options);
        running.child.stdin.end(options.input);
        return running.exited;
      },
      /** Runs a command with --json, which must succeed, and parses what it printed. */
      async json(args, options = {}) {
        const { code, stdout, stderr } = await node.run([...args, "--json"], options);
        if (code !== 0) throw new Error(`rouse ${args.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
        return JSON.parse(stdout);
      },
      /** Calls an operation over HTTP, as admin. Much quicker than a command. */
      call: (name, input = {}) => node.client.call(name, input),
      async start({ port = 0, ...options } = {}) {
        node.server = node.launch(["serve", "--port", String(port)], options);
        await node.server.printed(/is listening on/);
        const { url, token } = JSON.parse(readFileSync(join(home, "client.json"), "utf8"));
        return Object.assign(node, { url, token, client: createClient({ url, token }) });
      },
      signal: (signal) => node.server.child.kill(signal),
      stop(signal = "SIGTERM") {
        node.signal(signal);
        return node.server.exited;
      },
      kill: () => node.stop("SIGKILL"),
      async restart(options = {}) {
        await node.stop();
        return node.start(options);
      },
      /** Another home, not yet started, with the same model and config. On PostgreSQL it shares the database. */
      addNode: () => createNode(newHome()),
      close,
    };
    node.configure(config);
    return node;
  }

  async function close() {
    for (const { child } of processes) child.kill("SIGKILL");
    await Promise.all(processes.map(({ exited }) => exited));
    await model.close();
    await drop();
    for (const home of homes) rmSync(home, { recursive: true, force: true });
  }

  if (!shared) onTestFinished(close);
  return createNode(firstHome);
}

/** As `prepareProgram`, with `rouse serve` ready on a free port. Only the demo makes its database from nothing. */
export async function startProgram(options = {}) {
  return (await prepareProgram({ migrated: !options.demo, ...options })).start();
}
