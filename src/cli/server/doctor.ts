/** `rouse doctor`: examines what a server on this home would use, whether or not one is running. */
import { systemClock as clock, SECOND, sleep } from "../../base/clock.ts";
import { messageOf } from "../../base/errors.ts";
import { redactor } from "../../base/redact.ts";
import type { Check, OwnCheck } from "../../doctor/check.ts";
import { ownChecks } from "../../doctor/checks.ts";
import { examine, type Result } from "../../doctor/examine.ts";
import { ownTools } from "../../engine/models/tools.ts";
import { resolvePlugins } from "../../plugin-api/config.ts";
import { type LoadOptions, loadPlugins, type Plugins } from "../../plugin-host/host.ts";
import { builtInPlugins } from "../../plugins/built-in.ts";
import { PASTED_KEYS } from "../../plugins/mcp-servers/config/pasted/servers.ts";
import { checkEngine } from "../../rouse.ts";
import { home } from "../home.ts";
import { readSettings } from "./settings.ts";
import { soundConfig } from "./sound-config.ts";

const LOADING = 30 * SECOND;

export interface Diagnosis {
  ok: boolean;
  checks: Result[];
  warnings: string[];
}

export async function diagnose(file: string | undefined): Promise<Diagnosis> {
  const { env } = process;
  const { config, lacks } = soundConfig({ file, home: home(), env, plugins: builtInPlugins });
  const first = examine(configCheck(file), { clock, redact: redactor(config.secrets) });
  const plugins = await soundPlugins({ config, home: home(), clock, logLevel: "silent" });
  const around = { ...plugins.settings, home: home(), clock };
  const resultOf = async (check: OwnCheck): Promise<Result> =>
    check.reads?.some(lacks) ? unchecked(check.name) : examine(check, around);
  const subject = { ...around, env, migrations: plugins.migrations, ownTools: () => ownTools(plugins.toolsFor) };
  const rest = [...ownChecks(subject), ...plugins.checks].map(resultOf);
  const checks = await Promise.all([first, ...rest]);
  if (PASTED_KEYS.some(lacks)) checks.push(unchecked("mcp servers"));
  return { ok: checks.every(({ ok }) => ok), checks, warnings: config.warnings };
}

function unchecked(name: string): Result {
  return { name, ok: null, detail: "Not checked, as its part of the configuration cannot be used.", advice: null };
}

function configCheck(file: string | undefined): Check {
  return {
    name: "config",
    async run() {
      try {
        const { config } = readSettings(file);
        await checkEngine({ config, home: home(), logLevel: "silent" });
        return { ok: true, detail: config.file ? `${config.file} is valid.` : "There is none, so the defaults apply." };
      } catch (error) {
        return { ok: false, detail: messageOf(error), advice: "Correct that. Until then, the server will not start." };
      }
    },
  };
}

/** The config's check reports a plugin that fails to load. It must not hide the checks of the built-in ones. */
async function soundPlugins(options: LoadOptions): Promise<Plugins> {
  const loaded = new AbortController();
  const all = await Promise.race([loadPlugins(options).catch(() => {}), sleep(clock, LOADING, loaded.signal)]);
  loaded.abort();
  const plugins = resolvePlugins([], builtInPlugins, []);
  return all ?? loadPlugins({ ...options, config: { ...options.config, plugins } });
}

export function describeDiagnosis({ checks }: Diagnosis): string {
  const width = Math.max(...checks.map(({ name }) => name.length));
  const lines = checks.map(({ name, ok, detail, advice }) => {
    const start = `${(ok === null ? "-" : ok ? "ok" : "FAIL").padEnd(4)}  ${name.padEnd(width)}  `;
    const text = advice === null ? detail : `${detail}\nWhat to do: ${advice}`;
    return start + text.replaceAll("\n", `\n${" ".repeat(start.length)}`);
  });
  const failed = checks.filter(({ ok }) => ok === false).length;
  return [...lines, "", failed > 0 ? `${failed} of ${checks.length} checks failed.` : "All checks passed."].join("\n");
}
