import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { SECRET, sent } from "../../../../test/notices/support.ts";

test("a webhook's signature is one that Standard Webhooks verifies", async () => {
  const { body, headers } = await sent(({ hook }) => hook(), "Grüße 🎉");
  expect(new Webhook(SECRET).verify(body, headers).data.text).toBe("Grüße 🎉");
  expect(() => new Webhook(SECRET).verify(body.replace("Gr", "gr"), headers)).toThrow("No matching signature");
});

test("a webhook is told that its text was cut", async () => {
  const { json } = await sent(({ hook }) => hook(), `a${"🎉".repeat(60_000)}`);
  expect(json.data).toMatchObject({ cut: true, text: `a${"🎉".repeat(49_999)}` });
});
