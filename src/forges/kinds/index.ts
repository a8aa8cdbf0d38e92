/** The kinds of forge, by the name that the configuration gives them. */
import type { ForgeKind } from "../kind.ts";
import { gitea } from "./gitea/forge.ts";
import { github } from "./github/forge.ts";
import { gitlab } from "./gitlab/forge.ts";

export const KINDS: ReadonlyMap<string, ForgeKind> = new Map(Object.entries({ github, gitlab, gitea }));
