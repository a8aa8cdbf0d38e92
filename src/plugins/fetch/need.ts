/** What a person is asked before a host is fetched from. */
import type { Need } from "../../plugin.ts";
import { hostKey, hostOf } from "./addresses.ts";

export function needFor(url: URL): Need {
  return { key: hostKey(url), reason: `The agent wants to read a page on ${hostOf(url)}.`, repeatable: true };
}
