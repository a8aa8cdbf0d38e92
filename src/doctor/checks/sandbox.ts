/** Whether bubblewrap works, if a profile needs it. */
import { readFile } from "node:fs/promises";
import { accessTo } from "../../engine/access/gate.ts";
import type { Profile } from "../../engine/access/profiles.ts";
import { confinementFault, sandboxFault } from "../../sandbox/command.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import { confinementOf } from "../../sandbox/profile.ts";
import type { Finding, OwnCheck, Subject } from "../check.ts";

/** Ubuntu turns it on from 24.04. */
const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const APPARMOR_PROFILE = "abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }";
const DO_WITHOUT =
  "Or take those tools out of the profiles, or set shell.sandbox to none there. A command can then do all that Rouse's user can.";

export function sandboxCheck({ config }: Subject): OwnCheck {
  return {
    name: "sandbox",
    reads: ["access_profiles", "external_agents"],
    async run() {
      const tools = ["shell", ...Object.keys(config.external_agents).map((name) => `agent_${name}`)];
      const { platform } = process;
      const needing = config.access_profiles
        .filter((profile) => tools.some((tool) => accessTo(profile, tool) !== "refuse"))
        .filter(({ shell }) => shell.sandbox !== "none" || platform === "win32");
      if (needing.length === 0) return { ok: true, detail: "No profile needs one." };

      const names = needing.map(({ name }) => name).join(", ");
      const networks = new Set(needing.map(({ shell }) => shell.network));
      const faults = platform === "linux" ? await Promise.all([...networks].map(sandboxFault)) : ["This is not Linux."];
      const fault = faults.find(Boolean);
      if (!fault)
        return (
          (await unmet(needing)) ?? {
            ok: true,
            detail: `bubblewrap works, for the profiles ${names}.${asRoot(needing)}`,
          }
        );
      const appArmor = (await readFile(APPARMOR_SWITCH, "utf8").catch(() => "")).trim() === "1";
      return {
        ok: false,
        detail: `bubblewrap does not work, so these profiles have no ${tools.join(" or ")}: ${names}.\n${fault}`,
        advice: sandboxAdvice(fault, { platform, appArmor }),
      };
    },
  };
}

/** A profile's folders and limits can fail where a plain sandbox works. */
async function unmet(profiles: Profile[]): Promise<Finding | undefined> {
  for (const profile of profiles) {
    const confinement = confinementOf(profile, { hasRepo: profile.repos.length > 0 });
    const asksMore = profile.shell.folders.length > 0 || LIMITS.some((limit) => confinement[limit]);
    const fault = asksMore && (await confinementFault(confinement));
    if (!fault) continue;
    const advice = fault.includes("--size")
      ? "The limit on /tmp needs bubblewrap 0.7 or later, not installed as setuid. Upgrade it."
      : `Mend that, or change access_profiles.${profile.name}.shell.`;
    return { ok: false, detail: `No command can run under the profile ${profile.name}.\n${fault}`, advice };
  }
  return undefined;
}

function asRoot(profiles: Profile[]): string {
  const isLimited = profiles.some(({ shell, repos }) => shell.processes || repos.length > 0);
  return isLimited && process.getuid?.() === 0 ? " As root, the limit on a command's processes does not bind." : "";
}

export function sandboxAdvice(fault: string, machine: { platform: NodeJS.Platform; appArmor: boolean }): string {
  // Even a command with no sandbox needs a Unix shell and process groups.
  if (machine.platform === "win32") return "Commands cannot run on Windows itself. Run Rouse in WSL 2.";
  if (machine.platform !== "linux")
    return `bubblewrap needs Linux. Run Rouse in a Linux virtual machine.\n${DO_WITHOUT}`;
  if (fault.includes("not on the PATH")) return `Install it, as with: sudo apt install bubblewrap\n${DO_WITHOUT}`;
  const steps = machine.appArmor
    ? [
        "AppArmor keeps programs from making user namespaces here, as on Ubuntu from 24.04. Allow it for bubblewrap:",
        `  echo '${APPARMOR_PROFILE}' | sudo tee /etc/apparmor.d/bwrap`,
        "  sudo apparmor_parser -r /etc/apparmor.d/bwrap",
      ]
    : [
        "Let Rouse's user make user namespaces. Most containers forbid that, so run Rouse outside one.",
        "Elsewhere, look at the sysctls user.max_user_namespaces and kernel.unprivileged_userns_clone.",
      ];
  return [...steps, DO_WITHOUT].join("\n");
}
