import type { Command } from "commander";

export function goalCommands(_program: Command): void {}
