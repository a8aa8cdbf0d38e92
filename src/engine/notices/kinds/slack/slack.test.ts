import { expect, test } from "vitest";
import { cutEnding, linkOf, sent } from "../../../../test/notices/support.ts";

const slack = ({ url }) => ({ kind: "slack", url: `${url}/services/T0/B0/abcdefghijklmnopqrstuvwx` });

test("Slack gets text, with no mention, markup or preview", async () => {
  const { run, json } = await sent(slack, "<!channel> <@U1> *now* <https://example.com|bank> &lt;", {
    title: "<!here>",
  });
  expect(json).toEqual({
    text: `&lt;!here&gt;\n\n&lt;!channel&gt; &lt;@U1&gt; *now* &lt;https://example.com|bank&gt; &amp;lt;\n\n${linkOf(run)}`,
    mrkdwn: false,
    link_names: false,
    unfurl_links: false,
    unfurl_media: false,
  });
});

test("Slack's limit counts the escapes, and none is split", async () => {
  const { run, json } = await sent(slack, "&".repeat(3000));
  expect(json.text.length).toBeLessThanOrEqual(4000);
  expect(json.text.replace(/(&amp;){700,}/, "TEXT")).toBe(`Digest\n\nTEXT${cutEnding(run)}`);
});
