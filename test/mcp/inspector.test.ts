/** An outside client: the MCP Inspector's command line. It needs a newer Node, which is looked for beside it. */
import { execFile } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { MAIN, startProgram } from "../support/program.ts";

const INSPECTOR = process.env.ROUSE_TEST_MCP_INSPECTOR;

test.for([
  { kind: "HTTP", target: ({ url, token }) => [`${url}/mcp`, "--header", `Authorization: Bearer ${token}`] },
  { kind: "stdio", target: ({ home }) => [process.execPath, MAIN, "mcp", "-e", `ROUSE_HOME=${home}`] },
])("the MCP Inspector lists and calls the tools over $kind", async ({ target }, { skip }) => {
  skip(!INSPECTOR, "ROUSE_TEST_MCP_INSPECTOR is not set");
  const program = await startProgram();
  const env = { HOME: program.home, PATH: `${dirname(INSPECTOR)}${delimiter}${process.env.PATH}` };
  async function inspect(...flags) {
    const { stdout } = await promisify(execFile)(INSPECTOR, ["--cli", ...target(program), ...flags], { env });
    return JSON.parse(stdout);
  }
  const call = async (name, ...pairs) =>
    (await inspect("--method", "tools/call", "--tool-name", name, "--tool-arg", ...pairs)).structuredContent;

  // --strict fails on a schema that some clients could not read.
  const { tools } = await inspect("--method", "tools/list", "--strict");
  expect(tools.map(({ name }) => name)).toEqual((await program.call("list_tools")).tools.map(({ name }) => name));

  const { task_id } = await call("create_task", "prompt=Check the deploy.", "run_at=in 20 minutes");
  const { run_id } = await program.call("run_task", { task_id });
  const run = await call("get_task_run_output", `run_id=${run_id}`, "wait_seconds=50");
  expect(run).toMatchObject({ status: "succeeded", final_answer: "Done." });
});
