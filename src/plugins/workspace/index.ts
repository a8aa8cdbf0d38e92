import { accessTo, type Plugin, type PluginApi, type Profile, sandboxFault, type Tool } from "../../plugin.ts";
import { listFiles } from "./list.ts";
import { readFile } from "./read.ts";
import { searchFiles } from "./search.ts";
import { shellTool } from "./shell.ts";
import { editFile, writeFile } from "./write.ts";

export class WorkspacePlugin implements Plugin {
  static readonly id = "workspace";

  setup(api: PluginApi): void {
    const shells = new WeakMap<Profile, ReturnType<typeof shellsFor>>();
    const { redact } = api;
    const fileTools = [
      readFile(redact, api.clock),
      listFiles,
      searchFiles(redact),
      writeFile(redact),
      editFile(redact),
    ];
    api.addTools(() => fileTools);
    api.addTools(({ profile }) => {
      const found = shells.get(profile) ?? shellsFor(api, profile);
      shells.set(profile, found);
      return found;
    });
  }
}

/** One, or none where the profile wants a sandbox that this machine cannot make. */
async function shellsFor(api: PluginApi, profile: Profile): Promise<Tool[]> {
  const { sandbox, network } = profile.shell;
  const needsSandbox = sandbox === "bubblewrap" && accessTo(profile, "shell") !== "refuse";
  const reason = needsSandbox && (await sandboxFault(network));
  if (!reason) return [shellTool(profile.shell)];
  api.log.warn(
    { profile: profile.name, reason },
    "shell is not offered, as bubblewrap does not work here. Mend that and restart, or set shell.sandbox to none",
  );
  return [];
}
