/** The built-in profile of this name has `shell`, and so needs a sandbox. */
export const NO_SANDBOX = { access_profiles: { standard: { allow: ["list_tasks"] } } };

/** Runs `rouse doctor --json`, and gives its checks by name. */
export async function doctor(rouse, env = {}) {
  const { code, stdout } = await rouse.run(["doctor", "--json"], { env });
  const { checks, ...rest } = JSON.parse(stdout);
  return { ...rest, code, checks: Object.fromEntries(checks.map(({ name, ...check }) => [name, check])) };
}
