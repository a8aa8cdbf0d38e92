import type { Plugin } from "../../plugin.ts";

export class ExternalAgentsPlugin implements Plugin {
  static readonly id = "external_agents";

  setup(): void {}
}
