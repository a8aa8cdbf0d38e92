/** A forge as the engine gets it: through the configuration. */
import { forgeOf } from "../../src/forges/forges.ts";
import { checkConfig } from "../../src/sections.ts";

export const signal = new AbortController().signal;

export const configOf = (written, env = {}) => checkConfig(written, { env, plugins: [] });

export const connect = (entry) => forgeOf(configOf({ forges: { code: entry } }), "code");
