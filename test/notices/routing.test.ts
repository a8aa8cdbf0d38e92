import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { startReceiver } from "./support.ts";

test("`types` limits a channel, and an alert shows no title, prompt, error or file", async () => {
  const { url, hook, got } = await startReceiver();
  const at = (name, more) => [name, hook({ url: `${url}/${name}`, ...more })];
  const channels = Object.fromEntries([
    at("answers", { default_for: "*", types: ["answer"] }),
    at("oncall", { alerts_for: "*", users: [] }),
    at("others", { alerts_for: ["dev"] }),
    at("limited", { alerts_for: "*", types: ["disabled"] }),
  ]);
  const fails = { calls: [{ name: "finish", args: { outcome: "failed", answer: "Private error." } }] };
  const script = ({ prompt }) => (prompt === "Private prompt." ? fails : { text: "Fine." });
  const rouse = await startEngine({ config: { channels }, script });
  await rouse.run();
  await got(1);
  const run = await rouse.run({ title: "Private title", prompt: "Private prompt." });
  const [answer, alert] = await got(2);
  expect([answer.path, answer.json.type, alert.path]).toEqual(["/answers", "answer", "/oncall"]);
  expect(alert.json.data).toMatchObject({
    heading: "Failed (reported): a task of admin",
    run_id: run.run_id,
    title: null,
  });
  expect(alert.body).not.toMatch(/private/i);
  expect(run.deliveries).toEqual([]);
  expect(await rouse.db.selectFrom("deliveries").select("id").execute()).toHaveLength(2);
});
