/**
 * Bundles the `rouse` command into dist/cli, since loading a thousand small modules would be most of a start.
 * The library stays as tsc wrote it, and shares its packages with the program that imports it.
 */
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

/** What a command, a start or an ordinary run loads. Any other package stays in node_modules until its feature is used. */
const BUNDLED = [
  /^@ai-sdk\/(anthropic|google|openai|provider)$/,
  /^(@agentclientprotocol|@modelcontextprotocol|@pydantic)\//,
  /^(@hono\/node-server|hono|kysely|pg|pg-boss|pino|yaml|zod)$/,
  /^(chrono-node|commander|eventsource-parser|fastest-levenshtein|ipaddr\.js|p-limit|stemmer|temporal-polyfill)$/,
];
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const unbundled = Object.keys(dependencies).filter((name) => !BUNDLED.some((pattern) => pattern.test(name)));

/** A plugin may throw the `RouseError` that it imported from the library, so there must be only that one. */
const oneErrorClass = {
  name: "one error class",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/errors\.ts$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === resolve("src/base/errors.ts")
        ? { path: "../base/errors.js", external: true }
        : null,
    ),
};

const later = { "plugin-entry": "src/plugin-host/plugin-entry.ts" };

/** Each file costs a command a millisecond. So all that it needs at once is one file, and the rest is bundled apart. */
const leaveForLater = {
  name: "leave for later",
  setup: (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
      if (kind !== "dynamic-import") return null;
      if (!path.startsWith(".")) return { path, external: true };
      const source = resolve(resolveDir, path);
      const name = relative("src", source).replace(/\.ts$/, "").replace(/\W/g, "-");
      later[name] = source;
      return { path: `./${name}.js`, external: true };
    }),
};

const options = {
  outdir: "dist/cli",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: [...unbundled, "pg-native"],
  // CommonJS packages require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
};

rmSync("dist/cli", { recursive: true, force: true });
await build({ ...options, entryPoints: ["src/cli/main.ts"], plugins: [oneErrorClass, leaveForLater] });
await build({ ...options, entryPoints: later, splitting: true, plugins: [oneErrorClass] });
chmodSync("dist/cli/main.js", 0o755);
