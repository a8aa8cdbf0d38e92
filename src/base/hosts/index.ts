/** What a profile's `hosts` mean, for the plugins that reach the network. */
import { connectTo } from "./connect.ts";
import { checkedLookup } from "./lookup.ts";
import { accessToUrl, hostOf, isOpenByName, needsNoLookup, notPublic } from "./rules.ts";

export const hostRules = { accessToUrl, checkedLookup, connectTo, hostOf, isOpenByName, needsNoLookup, notPublic };
