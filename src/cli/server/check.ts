/** `rouse check`. */
import { StandIns } from "../../config/stand-ins.ts";
import { HOSTED } from "../../providers/config.ts";
import { checkEngine } from "../../rouse.ts";
import { home } from "../home.ts";
import { describeSettings, readSettings } from "./settings.ts";

export async function check(
  file: string | undefined,
  secrets: boolean,
): Promise<{ result: object; text: string; warnings: string[] }> {
  const standIns = new StandIns();
  const settings = await standIns.during(async () => {
    const settings = readSettings(file, secrets ? {} : withoutSecrets(process.env, standIns));
    await checkEngine({ ...settings, home: home() });
    return settings;
  });
  const { config } = settings;
  const { warnings } = config;
  const unchecked = [...standIns.references];
  const result = {
    file: config.file,
    ...(secrets ? { model: config.model } : { unchecked }),
    ...(warnings.length > 0 && { warnings }),
  };
  // Without its secrets, the model and the database are not those of a start.
  const details = secrets
    ? describeSettings(settings)
    : `Config: ${config.file ?? "none, so the defaults apply"}\nUnset, and so not checked: ${unchecked.join(", ") || "nothing"}`;
  return { result, text: `The configuration is valid.\n${details}`, warnings };
}

/** A provider's usual key is read without being named in the file. */
export function withoutSecrets(
  env: NodeJS.ProcessEnv,
  standIns: StandIns,
): { env: NodeJS.ProcessEnv; standIns: StandIns } {
  const keys = HOSTED.map(({ variable }) => [variable, env[variable]?.trim() || `unset-${variable}`]);
  return { env: { ...env, ...Object.fromEntries(keys) }, standIns };
}
