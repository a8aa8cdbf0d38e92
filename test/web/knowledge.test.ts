import { describe, expect, test } from "vitest";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, newPage, noBrowser, openPage, press } from "./support.ts";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const textOf = (page) => page.getByRole("textbox", { name: "Text" });

describe.skipIf(noBrowser)("knowledge, in Chromium", () => {
  test("a note is written, survives each kind of conflict, and is deleted", async () => {
    const rouse = await startProgram();
    const page = await openPage(rouse, "/knowledge");
    await page.getByText("No shared bases yet").waitFor();
    await checkLooks(page, "knowledge-empty");
    await follow(page, "Your private base");
    await follow(page, "Write one");
    const path = "notes/../100%41 & #ü?.md";
    const typed = `# Style\n\nKeep it **short**. ${MARKUP}\n\n![chart](http://127.0.0.1:9/b.png)`;
    await textOf(page).fill(typed);
    await press(page, "Save");
    await page.getByText("Give the document a path").waitFor();
    await page.keyboard.type(path);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: path }).waitFor();
    expect(await page.getByRole("article").textContent()).toContain(`Keep it short. ${MARKUP}`);
    await checkLooks(page, "document");

    await follow(page, "Edit");
    await textOf(page).fill("Mine.");
    await rouse.call("kb_write", { path, text: "Theirs." });
    await press(page, "Save");
    const conflict = page.getByRole("region", { name: "Conflict" });
    await conflict.getByText("Theirs.").waitFor();
    await checkLooks(page, "document-conflict");
    await rouse.call("kb_write", { path, text: "Theirs again." });
    await press(page, "Replace version 2 with my text");
    await conflict.getByText("Theirs again.").waitFor();
    await rouse.call("kb_delete", { path });
    await press(page, "Replace version 3 with my text");
    await press(page, "Create it again");
    await page.getByRole("article").getByText("Mine.").waitFor();

    await follow(page, "Your private base");
    await follow(page, "New document");
    await page.getByLabel("Path").fill(path);
    await press(page, "Save");
    await conflict.getByText("There is already a document at this path").waitFor();
    expect((await rouse.call("kb_read", { path })).text).toBe("Mine.");
    await follow(page, "Discard");
    await follow(page, path);
    await press(page, "Delete");
    await press(page, "Delete for good");
    await page.getByText("No documents yet").waitFor();
  });

  test("no edit is lost to a stale tab or a later ingest, and none brings a deleted base back", async () => {
    const rouse = await startProgram();
    const ingest = async () => {
      const { ingest_id } = await rouse.call("kb_ingest", {
        name: "docs",
        documents: [{ path: "a.md", text: "File." }],
      });
      await expect.poll(() => rouse.call("kb_get_ingest", { ingest_id })).toMatchObject({ status: "finished" });
    };
    const stored = async () => (await rouse.call("kb_read", { kb: "docs", path: "a.md" })).text;
    await ingest();
    const page = await openPage(rouse, "/knowledge/docs/edit?path=a.md");
    await textOf(page).fill("Edited.");
    const other = await page.context().newPage();
    await other.goto("/knowledge/docs/read?path=a.md");
    await press(other, "Delete");
    await press(other, "Delete for good");
    await follow(other, "Write one");
    await other.getByLabel("Path").fill("a.md");
    await textOf(other).fill("Made again.");
    await press(other, "Save");
    await other.getByRole("article").waitFor();
    await press(page, "Save");
    await page.getByRole("region", { name: "Conflict" }).getByText("Made again.").waitFor();
    expect(await stored()).toBe("Made again.");

    await press(page, "Replace version 2 with my text");
    await page.getByRole("article").waitFor();
    await ingest();
    await follow(other, "docs");
    await other.getByText("Edited here, and so not replaced: a.md.").waitFor();
    expect(await stored()).toBe("Edited.");
    await checkLooks(other, "base-kept");

    await follow(page, "Edit");
    await textOf(page).fill("Too late.");
    await follow(other, "New document");
    await other.getByLabel("Path").fill("b.md");
    await rouse.call("kb_delete_base", { name: "docs" });
    for (const tab of [page, other]) {
      await press(tab, "Save");
      await tab.getByText("Not saved. The base docs has been deleted.").waitFor();
    }
    expect(await textOf(page).inputValue()).toBe("Too late.");
    expect((await rouse.call("kb_list_bases")).items).toEqual([]);
  });

  test("a shared base follows its ingest, is searched, and is changed only by who may", async () => {
    const rouse = await startProgram();
    const page = await openPage(rouse, "/knowledge/~new");
    await page.getByLabel("Path").fill("welcome.md");
    await textOf(page).fill("Welcome to the rota.");
    await press(page, "Save");
    await page.getByText("Give the base a name").waitFor();
    await page.keyboard.type(" Bücher ");
    await page.keyboard.press("Enter");
    await follow(page, "bücher");

    const filler = "Nothing much happens here.\n";
    const documents = [
      { path: "teams/on-call.md", text: `${filler.repeat(200)}The rota changes on Monday. ${MARKUP}` },
      { path: "log.txt", text: `${filler.repeat(40_000)}The very end.` },
    ];
    const { ingest_id } = await rouse.call("kb_ingest", { name: "bücher", documents, more: true });
    await page.getByText("Receiving an ingest: 2 documents so far").waitFor();
    await rouse.call("kb_ingest", { name: "bücher", ingest_id });
    await page.getByText("Last ingest: 2 added").waitFor();
    await page.getByRole("link", { name: "log.txt" }).waitFor();
    await checkLooks(page, "base");

    const search = page.getByRole("searchbox");
    await search.pressSequentially('"%41 (');
    await page.getByText("Nothing found").waitFor();
    expect(await search.inputValue()).toBe('"%41 (');
    await search.fill("ROTA");
    await expect.poll(() => page.locator("mark").allTextContents(), { timeout: 30_000 }).toEqual(["rota", "rota"]);
    expect(await page.getByRole("listitem").last().innerText()).toContain(`The rota changes on Monday. ${MARKUP}`);
    await checkLooks(page, "base-search");
    await follow(page, "teams/on-call.md");
    const found = page.getByRole("article").locator("mark", { hasText: "The rota changes" });
    await expect.poll(async () => (await found.boundingBox()).y).toBeLessThan(page.viewportSize().height);

    // Saving the part that one read gives would lose the rest.
    await page.goto("/knowledge/bücher/edit?path=log.txt");
    await page.getByText("too long to edit here").waitFor();
    await follow(page, "Document");
    await press(page, "Read on");
    await page.getByText("The very end.").waitFor();

    const { token } = await rouse.call("create_user", { name: "reader" });
    const reader = await newPage(rouse);
    await reader.goto("/knowledge");
    await reader.getByLabel("Token").fill(token);
    await reader.keyboard.press("Enter");
    await reader.getByText("You can read it").waitFor();
    await checkLooks(reader, "knowledge");
    await follow(reader, "bücher");
    await reader.getByText("3 documents").waitFor();
    expect(await reader.getByText(/New document|Delete base/).count()).toBe(0);

    await follow(page, "bücher");
    await press(page, "Delete base");
    await press(page, "Delete for good");
    await page.getByText("No shared bases yet").waitFor();
  });
});
