import { expect, test } from "vitest";
import { scratchFolder } from "../support/engine.ts";
import { obeying, ordering, put } from "../workspace/support.ts";
import { onEachApp, startWithApp } from "./support.ts";

onEachApp("a run's files", (start) => {
  test("follow its answer", async () => {
    const workspace = scratchFolder();
    const files = { "Größe (1).csv": "a,b\r\n", empty: "", "a.bin": Buffer.from([0, 255]) };
    put(workspace, files);
    const config = { access_profiles: { careful: { allow: ["read_file"], workspace } } };
    const { app, rouse, link, notice } = await startWithApp(start, { config, script: obeying });
    await link("ops");
    const { prompt } = ordering(["finish", { outcome: "done", answer: "Here.", files: Object.keys(files) }]);
    const { run, message } = await notice(prompt, app.dm("ops"));
    expect(message.text).toContain("Here.");
    const names = app.messages(app.dm("ops")).flatMap(({ files }) => files.map(({ name }) => name));
    expect(names).toEqual(["Größe (1).csv", "a.bin"]);
    expect((await rouse.output(run)).deliveries).toMatchObject([
      { status: "delivered", error: expect.stringMatching(/^empty was not attached/) },
    ]);
  });
});
