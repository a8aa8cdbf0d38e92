/** The configured forges, by name. */
import { systemClock } from "../base/clock.ts";
import { hide } from "../base/handed-out.ts";
import type { Config } from "../config/config.ts";
import type { Forge } from "./forge.ts";
import type { ForgeConfig } from "./kind.ts";
import { KINDS } from "./kinds/index.ts";

/** Kept for as long as its configuration is, so that what it has looked up is used again. */
const connected = new WeakMap<ForgeConfig, Forge>();

export function forgeOf({ forges }: Pick<Config, "forges">, name: string): Forge | undefined {
  const config = Object.values(forges).find((each) => each.name === name.toLowerCase());
  if (!config) return undefined;
  const forge = connected.get(config) ?? KINDS.get(config.kind)?.connect(config, { clock: systemClock, hide });
  if (forge) connected.set(config, forge);
  return forge;
}
