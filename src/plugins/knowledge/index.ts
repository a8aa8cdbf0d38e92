import type { Plugin } from "../../plugin.ts";

export class KnowledgePlugin implements Plugin {
  static readonly id = "knowledge";

  setup(): void {}
}
