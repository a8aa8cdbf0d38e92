/** The kinds of forge, by the name that the configuration gives them. */
import type { ForgeKind } from "../kind.ts";
import { gitea } from "./gitea/forge.ts";

export const KINDS: ReadonlyMap<string, ForgeKind> = new Map(Object.entries({ gitea }));
