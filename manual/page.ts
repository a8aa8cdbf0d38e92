/** What a page of the reference is. */
import type { Command } from "commander";
import type { ToolSpec } from "../src/agent/model.ts";
import type { Engine } from "../src/rouse.ts";

/** The parts of the program that exist only while it runs. test/manual/reference.test.ts gathers them. */
export interface Program {
  /** The `rouse` command, with every command under it. */
  cli: Command;
  /** It has the built-in plugins, and one webhook source, named `example`. */
  engine: Engine;
  /** What a model is offered in a run that may use everything. */
  tools: readonly ToolSpec[];
}

export interface Page {
  /** In docs/reference/. */
  file: string;
  title: string;
  /** Its paragraphs, headings and tables. It throws if a declaration lacks what the page needs. */
  blocks(program: Program): string[] | Promise<string[]>;
}
