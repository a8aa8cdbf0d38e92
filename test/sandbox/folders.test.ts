import { execSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { REPO_LIMITS } from "../../src/sandbox/limits.ts";
import { startProxy } from "../support/proxy.ts";
import { noBubblewrap, put, startWorkspace } from "../workspace/support.ts";
import { outputOf, scratch, startSite } from "./support.ts";

const COMMIT = "git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -m First";
const sh = (cwd, command) => execSync(command, { cwd, env: { PATH: process.env.PATH } });

describe.skipIf(noBubblewrap)("shell.folders", () => {
  test("a folder can be read and not written, through a link too, and what lies beside it stays out", async () => {
    const top = scratch();
    put(top, { "jdk-21/release": "21\n", "beside/private": "" });
    symlinkSync("jdk-21", join(top, "jdk"));
    const { shell } = await startWorkspace({ profile: { shell: { folders: [`${top}/jdk/`] } } });
    expect(await shell(`cd ${top}; ls; cat jdk/release; touch jdk/new`)).toMatch(/\njdk\njdk-21\n21\n.*Read-only/);
  });

  test("one that has gone, or now leads to Rouse's own files, stops the command and is named", async () => {
    const link = join(scratch(), "tools");
    symlinkSync(scratch(), link);
    const { rouse, shell } = await startWorkspace({ profile: { shell: { folders: [link] } } });
    rmSync(link);
    expect(await shell("true")).toContain(`The folder ${link}, in the profile's shell.folders, does not exist.`);
    put(rouse.home, { "inner/file": "" });
    symlinkSync(join(rouse.home, "inner"), link);
    expect(await shell(`ls ${link}`)).toContain("overlaps Rouse's own files");
  });
});

describe.skipIf(noBubblewrap)("git in the sandbox", () => {
  test("in a worktree the cause is named, and the folder that .git points to is there only if listed", async () => {
    const top = scratch();
    sh(top, `git init -q main; cd main; ${COMMIT}; git worktree add -q ../tree`);
    const [workspace, git] = [join(top, "tree"), join(top, "main/.git")];
    expect(await outputOf(`git status; ls ${top}`, { workspace })).toMatch(
      /^fatal.*\ntree\n\[The workspace is a git worktree.*shell\.folders\.\]\n$/,
    );
    const listed = { workspace, folders: [git] };
    expect(await outputOf("touch new; git log --format=%s; git status -s", listed)).toBe("First\n?? new\n");
    expect(await outputOf(COMMIT, listed)).toContain("[The workspace is a git worktree");
  });

  test.skipIf(process.getuid?.() !== 0)("another account's checkout works as far as its modes allow", async () => {
    const workspace = scratch();
    sh(workspace, `git init -q; ${COMMIT}; chown -R 65534 .; chmod -R a+rX .`);
    expect(await outputOf("git log --format=%s", { workspace })).toBe("First\n");
    const cause = "[The workspace belongs to another account (uid 65534).";
    expect(await outputOf(COMMIT, { workspace })).toContain(cause);
    sh(workspace, "chmod -R a+w .");
    expect(await outputOf(COMMIT, { workspace })).toBe("");
    sh(workspace, "chmod 700 .");
    expect(await outputOf("true", { workspace })).toContain(cause);
  });
});

describe.skipIf(noBubblewrap)("toolchains, under the limits of a run with a repository", () => {
  const has = (...programs) => programs.every((program) => existsSync(join("/usr/bin", program)));

  test.skipIf(!has("mvn"))(
    "Java and Maven run, with a home to download to and without the machine's Maven settings",
    async () => {
      const pom = (inside) => `<project><modelVersion>4.0.0</modelVersion>${inside}</project>`;
      const parent = "<groupId>a</groupId><artifactId>parent</artifactId><version>1</version>";
      const site = await startSite(({ url }, response) =>
        url.endsWith(".pom") ? response.end(pom(`${parent}<packaging>pom</packaging>`)) : response.writeHead(404).end(),
      );
      (await startProxy({ hosts: { "maven.test": site.url } })).use();
      const central =
        "<repositories><repository><id>central</id><url>http://maven.test</url></repository></repositories>";
      const workspace = scratch();
      put(workspace, { "pom.xml": pom(`<parent>${parent}</parent><artifactId>a</artifactId>${central}`) });
      const command =
        "mvn -B validate > log 2>&1 || cat log; test ! -e /etc/maven/settings.xml && ls ~/.m2/repository/a";
      const options = { workspace, network: "hosts", hosts: ["maven.test"], ...REPO_LIMITS };
      expect(await outputOf(command, options)).toBe("parent\n");
    },
    60_000,
  );

  test.skipIf(!has("python3"))("Python and Node run", async () => {
    const python = "import ssl, sqlite3, multiprocessing as m; print(m.Pool(2).map(abs, [-1]))";
    const command = `/usr/bin/python3 -m venv --without-pip env && env/bin/python -c '${python}'
      node -p 'new WebAssembly.Memory({initial: 1}).buffer.byteLength + os.userInfo().homedir'`;
    expect(await outputOf(command, REPO_LIMITS)).toBe("[1]\n65536/tmp\n");
  });
});
