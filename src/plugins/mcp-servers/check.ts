/** The doctor's check of one server: it connects, lists the tools, and calls none. */
import { accessTo, type McpServerConfig, messageOf, type PluginApi, proxiedFetch } from "../../plugin.ts";
import { limitsOf } from "./limits.ts";
import { sortOut } from "./listing.ts";
import { asksForLogin, takesLogin } from "./login/logins.ts";
import { Server } from "./server.ts";

const SHOWN_STDERR = 600;
/** Beyond the server's own limit, for loading the client and ending the program. */
const SPARE_SECONDS = 15;

type Check = Parameters<PluginApi["addCheck"]>[0];

export function checkOf(name: string, config: McpServerConfig, api: PluginApi): Check {
  return {
    name: `mcp ${name}`,
    seconds: limitsOf(config).listing + SPARE_SECONDS,
    async run() {
      if (config.disabled) return { ok: true, detail: "It is disabled." };
      let usesOAuth = false;
      // Not the one that runs use, whose answer may be an old one.
      const server = new Server(name, config, api, async (url, init) => {
        const response = await proxiedFetch(url, init);
        usesOAuth ||= takesLogin(config) && asksForLogin(response);
        return response;
      });
      try {
        const { usable, leftOut } = sortOut(name, await server.tools(), Object.keys(api.config.mcp_servers));
        const users = api.config.access_profiles
          .filter((profile) => usable.some((tool) => accessTo(profile, tool.name) !== "refuse"))
          .map((profile) => profile.name);
        const use =
          users.length > 0 ? `for the profiles ${users.join(", ")}` : `but no profile lists any, as in "${name}_*"`;
        const count = `It has ${usable.length} ${usable.length === 1 ? "tool" : "tools"}, ${use}.`;
        return {
          ok: true,
          detail: [count, ...leftOut.map(({ reason }) => `A tool is left out, as ${reason}.`)].join("\n"),
        };
      } catch (error) {
        // A check cannot read the logins, and to refresh one would change stored data.
        if (usesOAuth)
          return { ok: true, detail: "It answers, and uses OAuth. rouse mcp-server list shows its login." };
        const { stderr = "", status } = server.clues ?? {};
        const said = stderr.trim().slice(-SHOWN_STDERR);
        const detail = said ? `${messageOf(error)}\nIt wrote: ${said}` : messageOf(error);
        return { ok: false, detail, advice: adviceOn(messageOf(error), config, status) };
      } finally {
        await server.stop();
      }
    },
  };
}

function adviceOn(fault: string, { command }: McpServerConfig, status: number | undefined): string {
  if (command) {
    if (fault.includes("its cwd")) return "Create that folder, or correct cwd.";
    if (/was not found|cannot be run/.test(fault)) return `Install ${command}, or give its full path as command.`;
    if (fault.includes("no answer"))
      return "If it downloads itself at its first start, try again, or raise its timeout.";
    return "Check its args and env. It gets only the variables that env names, and a few such as PATH and HOME.";
  }
  if (status === 401 || status === 403)
    return "Give it a valid key in headers. If it uses OAuth, run rouse mcp-server login.";
  if (/The proxy |_proxy /i.test(fault)) return "Check HTTPS_PROXY and HTTP_PROXY, or add its host to NO_PROXY.";
  if (/redirect/i.test(fault)) return "Give url the address that it redirects to, as Rouse follows no redirect.";
  return "Check that its url is right, and that the server is running.";
}
