/** The built-in profile of this name has `shell`, and so needs a sandbox. */
export const NO_SANDBOX = { access_profiles: { standard: { allow: ["list_tasks"] } } };

/** A model that passes its test. */
export const working = ({ step }) => (step === 0 ? { calls: [{ name: "list_tasks" }] } : { text: "Ferns" });

/** Runs `rouse doctor --json`, and gives its checks by name. */
export async function doctor(rouse, env = {}) {
  const { code, stdout } = await rouse.run(["doctor", "--json"], { env });
  const { checks, ...rest } = JSON.parse(stdout);
  return { ...rest, code, checks: Object.fromEntries(checks.map(({ name, ...check }) => [name, check])) };
}
