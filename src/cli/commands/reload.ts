/** `rouse reload`. */
import type { Command } from "commander";
import type { OutputOf } from "../../client/client.ts";
import { define } from "../define.ts";

type Reloaded = OutputOf<"admin_reload">;

const OF_MACHINE: Record<Reloaded["machines"][number]["status"], string> = {
  reloaded: "reloaded too.",
  differs: "reloaded, but its config differs in:",
  failed: "could not reload, and keeps its config:",
  silent: "has not answered. If it is running, it reloads when it can.",
};

export function reloadCommand(program: Command): void {
  define(program, "reload", {
    description: "put the server's config and task files in force, without a restart",
    flags: { dry_run: [null, "only show the changes"] },
    async run({ client, flags }) {
      const reloaded = await client.call("admin_reload", flags);
      if (reloaded.machines.some(({ status }) => status !== "reloaded")) process.exitCode = 1;
      return reloaded;
    },
    show: ({ dry_run, changes, needs_restart, machines }) =>
      [
        `${dry_run ? "A dry run, so nothing was applied." : "Reloaded."}${changes.length > 0 ? "" : " No changes."}`,
        ...changes.map(({ key, change }) => `  ${change.padEnd(7)}  ${key}`),
        ...(needs_restart.length > 0 ? [`These need a restart: ${needs_restart.join(", ")}.`] : []),
        ...machines.map(({ name, status, detail }) => `${name}, ${OF_MACHINE[status]} ${detail ?? ""}`.trim()),
      ].join("\n"),
  });
}
