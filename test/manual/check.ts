import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkEngine } from "../../src/rouse.ts";
import { loadConfig } from "../../src/sections.ts";
import { scratchFolder } from "../support/engine.ts";
import { pathOf } from "./pages.ts";

function valueFor(variable) {
  if (variable === "CHECKOUT") return scratchFolder();
  if (variable === "NTFY_URL") return "http://127.0.0.1:9/topic";
  if (variable === "SLACK_BOT_TOKEN") return "xoxb-dummy";
  if (variable === "SLACK_APP_TOKEN") return "xapp-dummy";
  if (variable === "TELEGRAM_TOKEN") return `123456:${"dummy".repeat(7)}`;
  const scheme = { DATABASE_URL: "postgres", SMTP_URL: "smtp" }[variable] ?? "http";
  return /URL|PAGES|DISCORD_WEBHOOK/.test(variable) ? `${scheme}://127.0.0.1:9` : `whsec_${btoa(`dummy ${variable}`)}`;
}

/** Does what `rouse check` does, with a dummy in each variable and the example plugins at hand. Nothing is contacted. */
export async function check(yaml) {
  const home = scratchFolder();
  writeFileSync(join(home, "rouse.yaml"), yaml);
  for (const name of ["tally.mjs", "journal.mjs"]) copyFileSync(pathOf(`examples/${name}`), join(home, name));
  const variables = yaml.match(/(?<=\$\{)\w+|\w+_API_KEY/g) ?? [];
  const env = Object.fromEntries(variables.map((name) => [name, valueFor(name)]));
  await checkEngine({ config: loadConfig({ home, env, plugins: builtInPlugins }), home, logLevel: "silent" });
}
