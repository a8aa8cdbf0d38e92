/** What a kind of forge is. kinds/index.ts lists them. */
import type { Clock } from "../base/clock.ts";
import type { Forge } from "./forge.ts";

export interface ForgeConfig {
  name: string;
  kind: string;
  /** Of its web pages, with no slash at the end. */
  url: string;
  author: Forge["author"];
  login: { token: string } | AppLogin;
}

export interface AppLogin {
  appId: string;
  privateKey: string;
}

export interface Surroundings {
  clock: Clock;
  /** Has a secret masked from now on. It is for those that the forge hands out. */
  hide(secrets: string[]): void;
}

export interface ForgeKind {
  /** Of the hosted service, if there is one. */
  url?: string;
  hasApps?: boolean;
  connect(config: ForgeConfig, surroundings: Surroundings): Forge;
}
