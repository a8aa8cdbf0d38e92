/** Whether bubblewrap works, if a profile needs it. */
import { readFile } from "node:fs/promises";
import { accessTo } from "../../engine/access/gate.ts";
import { sandboxFault } from "../../sandbox/command.ts";
import type { OwnCheck, Subject } from "../check.ts";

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
      if (!fault) return { ok: true, detail: `bubblewrap works, for the profiles ${names}.` };
      const appArmor = (await readFile(APPARMOR_SWITCH, "utf8").catch(() => "")).trim() === "1";
      return {
        ok: false,
        detail: `bubblewrap does not work, so these profiles have no ${tools.join(" or ")}: ${names}.\n${fault}`,
        advice: sandboxAdvice(fault, { platform, appArmor }),
      };
    },
  };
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
