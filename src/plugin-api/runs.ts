/** For plugins that start runs of their own. */
export { iso, MINUTE } from "../base/clock.ts";
export { type Tokens, tokensView } from "../engine/usage/usage.ts";

/** What a plugin's transaction can do with runs. */
export type RunsInTx = Record<never, never>;
