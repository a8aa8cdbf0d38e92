/** A real Chromium, against the built program. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { startProgram } from "../support/program.ts";

const executablePath = process.env.ROUSE_TEST_CHROMIUM;
export const noBrowser = !executablePath;
export const PHONE = { viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true };

/** It would show as an element, and load from another host, if it were taken for markup. */
export const MARKUP = '<img src="http://127.0.0.1:9/a.png" onerror="alert(1)"><script>alert(2)</script>';

let launched: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await launched)?.close());

/** A fresh profile. The test fails on a script's error, a breach of the page's policy, or a request to another host. */
export async function newPage(rouse, options = {}) {
  launched ??= chromium.launch({ executablePath, env: { PATH: process.env.PATH } });
  const context = await (await launched).newContext({
    baseURL: rouse.url,
    locale: "en-GB",
    timezoneId: "Europe/Berlin",
    viewport: { width: 1280, height: 860 },
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(`A script said ${dialog.message()}`) && dialog.dismiss());
  const isExpected = (url) => [rouse.url, ...(rouse.others ?? [])].some((site) => url.startsWith(`${site}/`));
  page.on("request", (request) => isExpected(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** Signed in as admin, at `path`. */
export async function openPage(rouse, path = "/", options = {}) {
  const page = await newPage(rouse, options);
  const link = await rouse.call("create_sign_in_link");
  await page.goto(`${path}${link.path.slice(1)}`);
  await page.getByRole("navigation", { name: "Main" }).waitFor();
  return page;
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** In the task form, a schedule that does not fire during a test. */
export async function chooseTiming(page) {
  await press(page, "Words or cron");
  await page.getByLabel("Schedule", { exact: true }).fill("@yearly");
}

/** Takes the options of `startProgram`. */
export async function startWeb(options = {}) {
  const rouse = await startProgram(options);
  return { rouse, page: await openPage(rouse) };
}

/**
 * Holds what is on the screen to axe's rules, light and dark, and to a phone's width.
 * With ROUSE_TEST_SCREENSHOTS set to a folder, it also saves each view there, for a person to look at.
 */
export async function checkLooks(page, name) {
  const folder = process.env.ROUSE_TEST_SCREENSHOTS;
  const size = page.viewportSize();
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const views = [
    ["wide", "light"],
    ["narrow", "dark"],
    ...(folder
      ? [
          ["wide", "dark"],
          ["narrow", "light"],
        ]
      : []),
  ];
  for (const [width, colorScheme] of views) {
    await page.setViewportSize(width === "wide" ? { width: 1280, height: 860 } : PHONE.viewport);
    await page.emulateMedia({ colorScheme });
    const view = `${name}-${width}-${colorScheme}`;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      await page.screenshot({ path: join(folder, `${view}.png`), fullPage: true, caret: "initial" });
    }
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, view).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth"), view).toBeLessThanOrEqual(0);
  }
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: "light" });
}
