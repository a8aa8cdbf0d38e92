/** For tools that start other programs. */
export type { ExternalAgentConfig } from "../base/config/external-agents.ts";
export type { McpServerConfig } from "../base/config/mcp-servers.ts";
export { ownFiles } from "../base/config/own-files.ts";
export { commandKey } from "../engine/access/need.ts";
export { runCommand, sandboxFault } from "../sandbox/command.ts";
export { type Program, startProgram } from "../sandbox/program.ts";
