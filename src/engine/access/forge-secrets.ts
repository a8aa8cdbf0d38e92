/** Keeps a forge's token from the commands of a task with `repo`, which could push with it and ask nobody. */
import { problemAt } from "../../base/input/validate.ts";
import type { Config } from "../../config/config.ts";
import type { Reading } from "../../config/section.ts";
import { formsOf } from "../../forges/remote.ts";

/** Also inside a longer value, such as an address. A key is known by a line of its middle, whatever its line ends. */
export function holdsForgeSecret(forges: Config["forges"], value: string): boolean {
  return Object.values(forges)
    .flatMap(({ login }) => ("token" in login ? formsOf(login.token) : login.privateKey.split("\n").slice(2, 3)))
    .some((secret) => secret !== "" && value.includes(secret));
}

export function warnOfForgeSecrets(
  profiles: readonly { name: string; repos: readonly string[]; shell: { env: readonly string[] } }[],
  { env, section, warnings }: Reading,
): void {
  for (const { name, repos, shell } of profiles) {
    const holders = shell.env.filter((variable) => holdsForgeSecret(section("forges"), env[variable] ?? ""));
    if (repos.length === 0 || holders.length === 0) continue;
    const fault = `gives commands a forge's token, in ${holders.join(" and ")}. Those of a task with repo go without it.`;
    warnings.push(problemAt(["access_profiles", name, "shell", "env"], fault));
  }
}
