import type { Plugin } from "../../plugin.ts";

export class GoalsPlugin implements Plugin {
  static readonly id = "goals";

  setup(): void {}
}
