/** What a profile says of an external agent's call, going by the tools of Rouse's own that do the same. */
import type { ToolCallUpdate, ToolKind } from "@agentclientprotocol/sdk";
import { accessTo, commandKey, hostRules, type Need, type Profile } from "../../plugin.ts";
import { hostKey } from "../fetch/addresses.ts";
import { at } from "./json.ts";

const KINDS: Partial<Record<ToolKind, { wish: string; tools: string[] }>> = {
  read: { wish: "read a file", tools: ["read_file"] },
  search: { wish: "search files", tools: ["search_files", "list_files"] },
  edit: { wish: "change a file", tools: ["write_file", "edit_file"] },
  delete: { wish: "delete a file", tools: ["write_file"] },
  move: { wish: "move a file", tools: ["write_file"] },
  execute: { wish: "run a command", tools: ["shell"] },
  fetch: { wish: "fetch from the network", tools: ["fetch_url"] },
};

type Ruling = "allow" | { refusal: string } | Need;

export function ruleOn(call: ToolCallUpdate, agent: string, profile: Profile): Ruling {
  if (call.kind === "think") return "allow";
  const kind = KINDS[call.kind ?? "other"];
  if (!kind) {
    const reason = `The agent ${agent} wants to make a call of a kind that no profile covers.`;
    return { key: `step:${agent}`, reason, repeatable: false };
  }
  const asked = kind.tools.find((tool) => accessTo(profile, tool) === "ask");
  if (!asked && !kind.tools.some((tool) => accessTo(profile, tool) === "allow")) {
    return { refusal: `refused: the access profile ${profile.name} does not allow ${kind.tools.join(" or ")}` };
  }
  const reason = `The agent ${agent} wants to ${kind.wish}.`;
  // Where the command or the host cannot be told, `always` would allow them all.
  const need = (key: string | undefined): Need => ({ key: key ?? `step:${agent}`, reason, repeatable: Boolean(key) });
  if (call.kind === "fetch") {
    const url = URL.parse(String(at(call.rawInput, "url")));
    return !asked && url && hostRules.isOpenByName(profile.hosts, url)
      ? "allow"
      : need(url?.hostname ? hostKey(url) : undefined);
  }
  if (!asked) return "allow";
  if (call.kind !== "execute") return need(`tool:${asked}`);
  const command = at(call.rawInput, "command");
  return need(typeof command === "string" ? commandKey(command) : undefined);
}
