import { expect, test } from "vitest";
import { linkOf, sent } from "../../../../test/notices/support.ts";

const ntfy = ({ url }) => ({ kind: "ntfy", url: `${url}/alerts`, token: "tk_0123456789" });

test("ntfy gets the token, a title and a link, and the answer only as its body", async () => {
  const text = "Done.\r\nActions: http, Open, https://example.com";
  const { run, path, headers, body } = await sent(ntfy, text, { title: "Build\r\nEmail: a@example.com" });
  expect({ path, body }).toEqual({
    path: "/alerts",
    body: `Done.  \nActions: http, Open, <https://example.com/>\n\n<${linkOf(run)}>`,
  });
  expect(headers).toMatchObject({
    authorization: "Bearer tk_0123456789",
    title: "Build Email: a@example.com",
    click: linkOf(run),
  });
  expect([headers.actions, headers.email]).toEqual([undefined, undefined]);
});

test.each([
  ["/alerts/", "/alerts"],
  ["/ntfy/alerts/?next=a/", "/ntfy/alerts?next=a/"],
])("ntfy's topic %s is posted to without the slash after it", async (typed, path) => {
  expect(await sent(({ url }) => ({ kind: "ntfy", url: url + typed }), "Hi.")).toMatchObject({ path });
});

test.each(["Größe 🎉", "=?UTF-8?B?Cg==?="])("ntfy gets the title %s encoded, and whole characters", async (title) => {
  const { run, headers, body } = await sent(ntfy, "🎉".repeat(1100), { title });
  expect(headers.title).toBe(`=?UTF-8?B?${Buffer.from(title).toString("base64")}?=`);
  expect(Buffer.byteLength(body)).toBeLessThan(4096);
  expect(body.replace(/(🎉){900,}/, "TEXT")).toBe(
    `TEXT…\n\nThis is cut short. The whole of it is at:  \n<${linkOf(run)}>`,
  );
});
