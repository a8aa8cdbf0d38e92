import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";

const TASK = { prompt: "Check the backups.", cron: "0 9 * * *" };

test("a person's zone is the default for all that is new, until they remove it", async () => {
  const rouse = await startEngine({ args: { default_timezone: "Europe/Berlin" } });
  const told = (text) => expect.poll(() => JSON.stringify(rouse.model.requests.at(-1)?.body)).toContain(text);
  const before = await rouse.call("create_task", TASK);
  await expect(rouse.call("update_me", { timezone: "EST" })).rejects.toMatchObject({ field: "timezone" });
  await rouse.call("update_me", { timezone: " asia/tokyo " });
  const calls = {
    update_me: {},
    get_me: {},
    create_task: TASK,
    preview_schedule: { cron: "@daily" },
    get_usage: {},
    admin_get_usage: {},
  };
  for (const [name, input] of Object.entries(calls))
    expect((await rouse.call(name, input)).timezone).toBe("Asia/Tokyo");
  expect((await rouse.call("list_task_options")).default_timezone).toBe("Asia/Tokyo");
  expect((await rouse.call("create_task", TASK, await rouse.addUser("ops"))).timezone).toBe("Europe/Berlin");

  await rouse.call("run_task", { task_id: before.task_id });
  await told("The task's time zone: Europe/Berlin\\nThe owner's time zone: Asia/Tokyo");
  const { conversation_id } = await rouse.call("create_conversation", { title: "Chat" });
  await rouse.call("post_message", { conversation_id, text: "Hello." });
  await told("Asia/Tokyo (UTC+09:00)\\nThe owner's time zone: Asia/Tokyo");
  const goal = await rouse.call("create_goal", { objective: "Find it.", deadline: "2099-01-01 09:00" });
  expect(goal.deadline).toBe("2099-01-01T00:00:00.000Z");
  expect((await rouse.call("get_task", { task_id: goal.task_id })).timezone).toBe("Asia/Tokyo");

  await rouse.call("update_me", { timezone: null });
  expect((await rouse.call("create_task", TASK)).timezone).toBe("Europe/Berlin");
});
