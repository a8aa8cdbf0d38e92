import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { forgeChecks } from "../../src/doctor/checks/forges.ts";
import { configOf, signal } from "../forges/connect.ts";
import { scratchFolder } from "../support/engine.ts";
import { startGitHub } from "../support/forges/github.ts";
import { listen } from "../support/forges/stand-in.ts";
import { prepareProgram } from "../support/program.ts";
import { doctor, NO_SANDBOX } from "./support.ts";

const failed = (detail, advice) => ({
  ok: false,
  detail: expect.stringMatching(detail),
  advice: expect.stringMatching(advice),
});

test("it logs in to each forge, and looks up the repositories that profiles name", async () => {
  const [host, closed] = [await startGitHub(), await listen(() => {})];
  onTestFinished(host.stop);
  await Promise.all([host.repo("app"), closed.stop()]);
  const forges = {
    app: host.appConfig(),
    blind: host.config,
    wrong: { ...host.config, token: "not-the-token" },
    closed: { ...host.config, url: closed.url },
  };
  const fixer = { repos: ["app/acme/app", "app/acme/*", "blind/acme/none"] };
  const rouse = await prepareProgram({
    demo: true,
    config: { forges, access_profiles: { ...NO_SANDBOX.access_profiles, fixer } },
  });
  expect(await doctor(rouse)).toMatchObject({
    code: 1,
    checks: {
      git: { ok: true },
      "forge app": { ok: true, detail: `${host.url} knows Rouse as rouse[bot]. It can see acme/app.` },
      "forge blind": failed(/knows Rouse as rouse.\n.*acme\/none with 404/, "Give Rouse access"),
      "forge wrong": failed(/401 \(Bad credentials\)/, "forges.wrong"),
      "forge closed": failed(/cannot be reached: .*ECONNREFUSED/, closed.url),
    },
  });
});

test("it says when git is missing or too old", async () => {
  const PATH = scratchFolder();
  const [git] = forgeChecks({
    config: configOf({ forges: { code: { kind: "github", token: "unused" } } }),
    env: { PATH },
  });
  expect(await git.run(signal)).toEqual(failed("not on the PATH", "apt install git"));
  writeFileSync(join(PATH, "git"), "#!/bin/sh\necho git version 2.9.5\n", { mode: 0o755 });
  expect(await git.run(signal)).toEqual(failed("git 2.9.5 is too old", "2.31 or later"));
});
