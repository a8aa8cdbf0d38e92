import { expect, test } from "vitest";
import { sent, startReceiver, startWithChannel, until } from "../../../test/notices/support.ts";

const ntfy = ({ url }) => ({ kind: "ntfy", url: `${url}/alerts`, token: "tk_0123456789" });

test("a login in the address is sent as basic authentication", async () => {
  const { headers } = await sent(({ hook, url }) => hook({ url: url.replace("//", "//me:p%40ss@") }), "Hi.");
  expect(headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
});

test("an error page that quotes the request gives no secret away", async () => {
  const receiver = await startReceiver(({ path, headers }) => ({
    status: 404,
    body: `Cannot POST ${path}\n${headers.authorization}\u001b[2J${"x".repeat(10_000)}`,
  }));
  const rouse = await startWithChannel(ntfy(receiver), "Hi.");
  const [{ error }] = await until(rouse, await rouse.run(), { status: "failed" });
  expect(error).toMatch(/^HTTP 404: Cannot POST \/\[redacted\] Bearer \[redacted\] \[2Jx{1,300}…$/);
  expect(await rouse.call("test_channel", { channel: "hook" })).toEqual({ channel: "hook", delivered: false, error });
});
