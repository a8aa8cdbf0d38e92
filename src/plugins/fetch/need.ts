/** What a person is asked before a host is fetched from. */
import { hostRules, type Need } from "../../plugin.ts";
import { hostKey } from "./addresses.ts";

export function needFor(url: URL): Need {
  return { key: hostKey(url), reason: `The agent wants to read a page on ${hostRules.hostOf(url)}.`, repeatable: true };
}
