import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { documentsIn } from "../../src/cli/knowledge/folder.ts";
import { startHttpServer, startWith } from "../mcp-servers/support.ts";
import { startOtherServer } from "../support/http.ts";
import { startWorkspace } from "./support.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const image = Buffer.from(PNG, "base64");

function pdf(content, trailer = "") {
  const stream = deflateSync(content, { level: 1 }).toString("latin1");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
    `<</Filter/FlateDecode/Length ${stream.length}>>\nstream\n${stream}\nendstream`,
  ].map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF`, "latin1");
}

test("a PDF is read as text, or the reason is given", async () => {
  const good = pdf("BT /F 12 Tf 50 700 Td (Total due: 42) Tj ET");
  const key = `<${"ab".repeat(32)}>`;
  const locked = pdf("", `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`);
  const files = { good, locked, blank: pdf(""), broken: "%PDF-1.4 no more", bomb: pdf(Buffer.alloc(70e6, " ")) };
  const site = await startOtherServer((request, response) =>
    response.writeHead(200, { "content-type": "application/octet-stream" }).end(request.url === "/a" ? good : image),
  );
  const profile = { allow: ["read_file", "edit_file", "fetch_url"], hosts: ["127.0.0.1"] };
  const { useAll, folder } = await startWorkspace({ files, profile });
  const text = "[Page 1]\nTotal due: 42";
  expect(
    await useAll([
      ...Object.keys(files).map((path) => ["read_file", { path }]),
      ["edit_file", { path: "broken", old_text: "no", new_text: "" }],
      ...["a", "b"].map((path) => ["fetch_url", { url: `${site.url ?? site}/${path}` }]),
    ]),
  ).toEqual(
    [text, "password", "no text", "broken PDF", "memory", "would damage", text, "image/png"].map((words) =>
      expect.stringContaining(words),
    ),
  );
  const [skipped, documents] = [{}, []];
  for await (const document of documentsIn(folder, skipped)) documents.push(document);
  expect(documents).toEqual([{ path: "good", text }]);
  expect(skipped).toMatchObject({
    encrypted_pdf: { examples: ["locked"] },
    empty_pdf: { examples: ["blank"] },
    broken_pdf: { examples: ["broken"] },
    memory_pdf: { examples: ["bomb"] },
  });
});

test("images reach a model of each format, and any other is told", async () => {
  const { rouse, folder, useAll } = await startWorkspace({ files: { image } });
  const access_profiles = { worker: { allow: ["read_file"], workspace: folder } };
  const read = (count) => useAll(Array(count).fill(["read_file", { path: "image" }]));
  expect(await read(1)).toEqual([expect.stringContaining("cannot take the image")]);
  const models = {
    anthropic: "claude-sonnet-4-5",
    openai: "gpt-5",
    google: "gemini-2.5-pro",
    bedrock: "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    mistral: "pixtral-large",
    ollama: "llava",
    "openai-compatible": "qwen3-vl",
  };
  for (const [kind, name] of Object.entries(models)) {
    await rouse.swap({ access_profiles, model: `p/${name}`, providers: { p: rouse.model.provider(kind) } });
    await read(2);
    expect
      .soft(rouse.model.requests.at(-1).images, `${kind}: ${rouse.model.requests.at(-2).refused}`)
      .toEqual([PNG, PNG]);
  }
  const { script } = rouse.model;
  await rouse.swap({ access_profiles, providers: { local: { ...rouse.model.provider(), images: true } } });
  rouse.model.script = (request) => (request.images.length > 0 ? { error: "Unknown variant" } : script(request));
  expect(await read(1)).toEqual([expect.stringContaining("cannot take the image")]);
  expect(rouse.model.requests.at(-2).images).toEqual([PNG]);
});

test("an image that was read before a restart reaches the model after it", async () => {
  const { rouse, folder } = await startWorkspace({ files: { image } });
  const config = {
    access_profiles: { worker: { allow: ["read_file"], workspace: folder } },
    providers: { local: { ...rouse.model.provider(), images: true } },
  };
  await rouse.swap(config);
  const replies = [
    { calls: [{ name: "read_file", args: { path: "image" } }] },
    { calls: [{ name: "ask_user", args: { question: "Go on?" } }] },
  ];
  rouse.model.script = () => replies.shift() ?? { text: "Done." };
  const run = await rouse.fire({ prompt: "Look.", access_profile: "worker", question_timeout_seconds: 600 });
  const questions = async () => (await rouse.call("list_questions")).items;
  await expect.poll(questions).toHaveLength(1);
  await rouse.restart({ config });
  await rouse.call("answer_question", { question_id: (await questions())[0].question_id, answer: "Yes" });
  expect(await rouse.output(run)).toMatchObject({ status: "succeeded" });
  expect(rouse.model.requests.at(-1)).toMatchObject({ images: [PNG] });
});

test("an MCP server's images reach the model, and what is no image is named", async () => {
  const server = await startHttpServer({ read_screen: () => "SHOT" });
  const parts = [PNG, "bm8="].map((data) => JSON.stringify({ type: "image", mimeType: "image/png", data }));
  server.rewrite = (body) => body.replace('{"type":"text","text":"SHOT"}', parts.join());
  const mcp_servers = { web: { url: server.url } };
  const { rouse, run } = await startWith(mcp_servers);
  const call = { name: "web_read_screen", args: {} };
  await run(call);
  expect(rouse.model.requests.at(-1).messages.at(-1).text).toMatch(/image\/png.*not PNG.*cannot take the image/s);
  const providers = { local: { ...rouse.model.provider(), images: true } };
  await rouse.swap({ mcp_servers, providers, access_profiles: { mcp: { allow: ["web_*"] } } });
  await run(call);
  expect(rouse.model.requests.at(-1).images).toEqual([PNG]);
});
