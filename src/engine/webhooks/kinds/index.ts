/** Every built-in kind of webhook source. */
import type { WebhookKind } from "../kind.ts";
import { gitea } from "./gitea.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";
import { standard } from "./standard.ts";
import { token } from "./token.ts";

export const KINDS: ReadonlyMap<string, WebhookKind> = new Map(
  Object.entries({ github, gitlab, gitea, standard, token }),
);
