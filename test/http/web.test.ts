import { expect, test } from "vitest";
import { startHttp } from "../support/http.ts";

test("each page's address gives the app, under a policy that allows no other host and no inline script", async () => {
  const { url } = await startHttp();
  const ofPlugins = ["/goals/goal_1", "/knowledge/~private/read?path=a.md"];
  for (const path of ["/", "/tasks", "/runs/run_1", "/approvals/apr_1/", "/events?type=repo.push", ...ofPlugins]) {
    const response = await fetch(`${url}${path}`);
    expect(await response.text(), path).toContain("<title>Rouse</title>");
    expect(response.headers.get("Cache-Control")).toBe("no-store");
    const sources = response.headers.get("Content-Security-Policy").split("; ");
    expect(sources).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
    expect(sources.filter((source) => !/^\S+ '(none|self)'$/.test(source))).toEqual([]);
  }
});

test("scripts are compressed and cached for good, and nothing outside the app is served", async () => {
  const { url } = await startHttp();
  const [script] = (await (await fetch(url)).text()).match(/\/assets\/[^"]+\.js/);
  const { headers } = await fetch(`${url}${script}`);
  expect(headers.get("Content-Encoding")).toBe("gzip");
  expect(headers.get("Cache-Control")).toContain("immutable");
  for (const path of ["/assets/gone.js", "/assets/..%2f..%2frouse.js", "/assets/%00", "/assets", "/v1/task"]) {
    const response = await fetch(`${url}${path}`);
    expect([response.status, response.headers.get("Cache-Control")], path).toEqual([404, "no-store"]);
    expect((await response.json()).error.message).toContain("There is no route");
  }
});

test("under a path, the app and the API answer with it and without, and the cookie stays below it", async () => {
  const { url, admin } = await startHttp({ config: { server: { public_url: "https://example.com/tools/rouse/" } } });
  for (const path of ["/", "/tools/rouse", "/tools/rouse?a=1", "/tools/rouse/runs/run_1", "/runs/run_1"]) {
    const files = [...(await (await fetch(`${url}${path}`)).text()).matchAll(/(?:src|href)="(.*?)"/g)];
    expect(files.length, path).toBeGreaterThan(2);
    for (const [, file] of files) {
      expect(file).toMatch(/^\/tools\/rouse\/\w/);
      expect((await fetch(`${url}${file}`, { method: "HEAD" })).status).toBe(200);
    }
  }
  expect((await admin.send("GET", "/tools/rouse/v1/me")).body.name).toBe("admin");
  expect((await admin.send("GET", "/tools/rousev1/me")).status).toBe(404);
  expect((await admin.send("GET", "/openapi.json")).body.servers).toEqual([{ url: "/tools/rouse" }]);
  const { headers } = await admin.send("POST", "/v1/session", { token: admin.token });
  expect(headers.get("Set-Cookie")).toContain("; Path=/tools/rouse;");
});
