// Compiled and run by .ci/install, in a project that has nothing but Rouse.
import assert from "node:assert/strict";
import { type Client, createRouse, type OutputOf, RouseError, taskTools } from "rouse";
import { createClient } from "rouse/client";
import { defineTool, type Plugin, z } from "rouse/plugin";

const rouse = await createRouse({ home: "embedded", jobs: { concurrency: 1 } });
const { url } = await rouse.listen({ port: 0 });
const client: Client = createClient({ url, token: (await rouse.call("create_token", {})).token });
const task: OutputOf<"get_task"> = await client.call("create_task", { prompt: "Hello.", cron: "@daily" });
assert.equal((await taskTools(client).get_task?.execute({ task_id: task.task_id }))?.status, "active");

// A type that had silently become `any` would let these through.
// @ts-expect-error: there is no such field
await assert.rejects(rouse.call("list_tasks", { colour: "red" }), RouseError);
// @ts-expect-error: there is no such status
assert.ok(task.status !== "asleep");
// @ts-expect-error: there is no such key
await assert.rejects(createRouse({ home: "other", jobs: { workers: 1 } }), RouseError);

const plugin: Plugin = {
  setup(api) {
    api.log.info(typeof defineTool);
    api.addChannelKind("mine_log", {
      keys: z.object({ prefix: z.string() }),
      format: "one line",
      async send({ prefix }, { text }) {
        api.log.info(prefix.concat(text));
        return { result: "delivered" };
      },
    });
  },
};
assert.ok(plugin);
await rouse.close();
