/** For plugins that start runs of their own. */

/** What a plugin's transaction can do with runs. */
export type RunsInTx = Record<never, never>;
