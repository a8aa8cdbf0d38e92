/** Saves what can be saved of a configuration with faults, so that the doctor can still check the rest. */

import { isMapping } from "../../base/input/schema.ts";
import type { Config } from "../../config/config.ts";
import { findConfig } from "../../config/load.ts";
import { PASTED_KEYS } from "../../plugins/mcp-servers/config/pasted/servers.ts";
import { type ConfigOptions, checkConfig } from "../../sections.ts";

export interface SoundConfig {
  config: Config;
  /** Whether a section was left out, so that `config` has its defaults and not what is written. */
  lacks(section: string): boolean;
}

/** It never throws. */
export function soundConfig(options: ConfigOptions & { file?: string; home: string }): SoundConfig {
  let config = checkConfig({}, options);
  const source = attempt(() => findConfig(options, PASTED_KEYS) ?? null);
  if (source === undefined) return { config, lacks: () => true };
  const written = source?.value || {};
  if (!isMapping(written)) return { config, lacks: () => true };

  const kept = new Set<string>();
  const keep = (...sections: string[]): boolean => {
    const part = Object.entries(written).filter(([key]) => kept.has(key) || sections.includes(key));
    const checked = attempt(() => checkConfig(Object.fromEntries(part), options, source ?? undefined));
    if (checked) for (const section of sections) kept.add(section);
    config = checked ?? config;
    return checked !== undefined;
  };
  const all = Object.keys(written);
  // A section may name something in a later one, so each is tried again until no more can be added.
  if (!keep(...all)) while (all.some((section) => !kept.has(section) && keep(section)));
  return { config, lacks: (section) => all.includes(section) && !kept.has(section) };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
