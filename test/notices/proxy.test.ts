import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { startProxy } from "../support/proxy.ts";
import { startMailServer, startReceiver, until } from "./support.ts";

async function notify(channel) {
  const rouse = await startEngine({ config: { channels: { out: { ...channel, default_for: "*" } } } });
  const run = await rouse.run();
  return (expected) => until(rouse, run, expected);
}

test.each([
  ["https://hooks.test/in", "CONNECT hooks.test:443"],
  ["http://hooks.test/in", "POST http://hooks.test/in"],
])("a notice to %s goes through the proxy", async (url, asked) => {
  const receiver = await startReceiver();
  const proxy = await startProxy({ hosts: { "hooks.test": receiver.url }, login: "ann:password" });
  proxy.use();
  await (await notify(receiver.hook({ url })))({ status: "delivered" });
  expect(proxy.requests).toEqual([asked]);
  expect(receiver.requests).toMatchObject([{ path: "/in", headers: { host: "hooks.test" } }]);
});

test.each([
  [(host) => `ann:wrong@${host}`, /^No answer: The proxy .* HTTP 407: it wants a login/],
  [(host) => `socks5://ann:wrong@${host}`, /^No answer: HTTPS_PROXY names a SOCKS proxy/],
])("a notice waits while the proxy is wrong, and says why (%#)", async (address, why) => {
  const proxy = await startProxy({ login: "ann:password" });
  proxy.use({ HTTPS_PROXY: address(proxy.host) });
  const becomes = await notify({ kind: "slack", url: "https://hooks.test/in" });
  await becomes({ status: "pending", error: expect.stringMatching(why) });
});

test("mail uses a proxy only if its own address names one", async () => {
  const { host, mails, channel } = await startMailServer();
  const proxy = await startProxy({ hosts: { "mail.test": `smtp://${host}` }, tunnelPorts: [587], login: "ann:pw" });
  proxy.use();
  await (await notify(channel({ url: `smtp://mail.test:587?proxy=${proxy.url}` })))({ status: "delivered" });
  expect(mails).toHaveLength(1);
  // An address for examples, which needs no look-up.
  const direct = await notify(channel({ url: "smtp://192.0.2.1:587" }));
  await direct({ error: expect.stringContaining("stopped a direct connection") });
  expect(proxy.requests).toEqual(["CONNECT mail.test:587"]);
});
