/** The sections of the configuration, and the reading of one that has them all. */

import type { z } from "zod";
import { checkSections } from "./config/check.ts";
import type { Config } from "./config/config.ts";
import { findConfig } from "./config/load.ts";
import type { Section } from "./config/section.ts";
import type { StandIns } from "./config/stand-ins.ts";
import type { Source } from "./config/yaml.ts";
import { profilesSection } from "./engine/access/config.ts";
import { calendarsSection } from "./engine/calendars/config.ts";
import { databaseSection, serverSection } from "./engine/core/config.ts";
import { channelsSection } from "./engine/notices/config.ts";
import { signInSection } from "./engine/sign-in/config.ts";
import { tasksSection } from "./engine/tasks/config.ts";
import { webhooksSection } from "./engine/webhooks/config.ts";
import { agentSection, jobsSection } from "./engine/work/config.ts";
import { forgesSection } from "./forges/config.ts";
import { type BuiltInPlugin, pluginsSection } from "./plugin-api/config.ts";
import { externalAgentsSection } from "./plugins/external-agents/config.ts";
import { PASTED_KEYS } from "./plugins/mcp-servers/config/pasted/servers.ts";
import { mcpServersSection } from "./plugins/mcp-servers/config/section.ts";
import { providersSection } from "./providers/config.ts";
import { fallbackModelsSection, modelSection, pricesSection } from "./providers/models.ts";

// The published types keep only such bare imports, and need them for the keys that these files add to `Config`.
import "./config/check.ts";
import "./engine/access/config.ts";
import "./engine/calendars/config.ts";
import "./engine/core/config.ts";
import "./engine/notices/config.ts";
import "./engine/sign-in/config.ts";
import "./engine/tasks/config.ts";
import "./engine/webhooks/config.ts";
import "./engine/work/config.ts";
import "./forges/config.ts";
import "./plugin-api/config.ts";
import "./plugins/external-agents/config.ts";
import "./plugins/mcp-servers/config/section.ts";
import "./providers/config.ts";
import "./providers/models.ts";

export type { Config };

/** In the order in which a refusal lists the keys. That of the plugins comes last. */
const SECTIONS = [
  modelSection,
  fallbackModelsSection,
  providersSection,
  pricesSection,
  serverSection,
  databaseSection,
  jobsSection,
  agentSection,
  tasksSection,
  profilesSection,
  mcpServersSection,
  externalAgentsSection,
  forgesSection,
  webhooksSection,
  channelsSection,
  signInSection,
  calendarsSection,
];

type AnySection = (typeof SECTIONS)[number] | ReturnType<typeof pluginsSection>;

export type WrittenConfig = { [Each in AnySection as Each["key"]]?: z.input<Each["schema"]> };

export interface ConfigOptions {
  env: NodeJS.ProcessEnv;
  home?: string;
  standIns?: StandIns;
  plugins: readonly BuiltInPlugin[];
}

export function sectionsWith(plugins: readonly BuiltInPlugin[]): Section[] {
  return [...SECTIONS, pluginsSection(plugins)];
}

export function checkConfig(given: unknown, options: ConfigOptions, source?: Source): Config {
  return checkSections(sectionsWith(options.plugins), given, options, source);
}

export function loadConfig(options: ConfigOptions & { file?: string; home: string }): Config {
  const source = findConfig(options, PASTED_KEYS);
  return checkConfig(source?.value ?? {}, options, source);
}
