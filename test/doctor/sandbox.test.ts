import { expect, onTestFinished, test, vi } from "vitest";
import { sandboxAdvice, sandboxCheck } from "../../src/doctor/checks/sandbox.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { sandboxFault } from "../../src/sandbox/command.ts";
import { checkConfig } from "../../src/sections.ts";
import { read } from "../manual/pages.ts";

const DENIED = "bwrap: setting up uid map: Permission denied";

test.skipIf(await sandboxFault(false))("only the profiles that need a sandbox count", async () => {
  const access_profiles = {
    standard: { allow: ["list_tasks"] },
    open: { allow: ["shell"], shell: { sandbox: "none" } },
    asks: { ask: ["shell"] },
    delegates: { allow: ["agent_coder"] },
  };
  const written = { access_profiles, external_agents: { coder: { command: "coder" } } };
  const config = checkConfig(written, { env: {}, plugins: builtInPlugins });
  expect(await sandboxCheck({ config }).run()).toEqual({
    ok: true,
    detail: "bubblewrap works, for the profiles asks, delegates.",
  });
});

test.skipIf(await sandboxFault(false))("a profile's own network, limits and folders are tried", async () => {
  const examine = (folders) => {
    const access_profiles = { fixer: { allow: ["shell"], shell: { network: "hosts", processes: 99, folders } } };
    return sandboxCheck({ config: checkConfig({ access_profiles }, { env: {}, plugins: builtInPlugins }) }).run();
  };
  const { ok, detail } = await examine(["/usr/share"]);
  expect([ok, detail.includes("As root")]).toEqual([true, process.getuid() === 0]);
  expect(await examine(["/opt/no-such-jdk"])).toMatchObject({
    ok: false,
    detail: expect.stringMatching(/profile fixer.*no-such-jdk.*does not exist/s),
  });
});

test.each([
  ["linux", true, DENIED, "AppArmor"],
  ["linux", true, "bwrap is not on the PATH.", "apt install"],
  ["linux", false, DENIED, "containers"],
  ["darwin", false, "", "virtual machine"],
  ["win32", false, "", "WSL 2"],
])("on %s, with AppArmor %s, %j gets advice on %s", (platform, appArmor, fault, words) => {
  expect(sandboxAdvice(fault, { platform, appArmor })).toContain(words);
});

test("on Windows, a profile that runs commands fails even without a sandbox", async () => {
  const access_profiles = { standard: { allow: ["shell"], shell: { sandbox: "none" } } };
  const config = checkConfig({ access_profiles }, { env: {}, plugins: builtInPlugins });
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  expect(await sandboxCheck({ config }).run()).toMatchObject({ ok: false, advice: expect.stringContaining("WSL 2") });
});

test("the manual has the same commands for AppArmor", () => {
  const commands = sandboxAdvice(DENIED, { platform: "linux", appArmor: true }).match(/(?<=^ {2}).+/gm);
  expect(read("docs/operations.md")).toContain(commands.join("\n"));
});
