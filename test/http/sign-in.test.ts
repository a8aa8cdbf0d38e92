import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { signInChecks } from "../../src/doctor/checks/sign-in.ts";
import { findTeam, isMember } from "../../src/engine/teams/teams.ts";
import { checkConfig } from "../../src/sections.ts";
import { databases } from "../support/databases.ts";
import { startHttp, watch } from "../support/http.ts";
import { CLIENT, clientAt, passThrough, startProvider } from "../support/oidc.ts";

const SITE = "https://example.com/rouse";
const DEV = { sub: "1", email: "Dev@Example.com", email_verified: true };

/** Behind a proxy that takes the path off. */
async function start({ database = undefined, rules = {}, more = {} } = {}) {
  const provider = await startProvider();
  provider.open({ clients: [clientAt(SITE)] });
  const oidc = { issuer: `${provider.issuer}/`, ...CLIENT, allow_domains: [" @EXAMPLE.com"], ...rules };
  const config = { server: { public_url: `${SITE}/` }, sign_in: { oidc }, ...more };
  const http = await startHttp({ database, config });
  async function get(address, cookie = "") {
    const response = await fetch(String(address).replace(SITE, http.url), { redirect: "manual", headers: { cookie } });
    const set = response.headers.getSetCookie().at(-1);
    return { to: response.headers.get("location"), set, cookie: set?.split(";")[0], body: await response.text() };
  }
  const begin = (next = "/") => get(`${SITE}/v1/sign-in/oidc?${new URLSearchParams({ next })}`);
  async function signIn(person, next = "/") {
    provider.person = person;
    const begun = await begin(next);
    const { to, set, cookie } = await get(await passThrough(begun.to), begun.cookie);
    const me = async () => JSON.parse((await get(`${SITE}/v1/me`, cookie)).body);
    return { ...(await me()), to, set, cookie, me, refusal: to.split("#sign-in-refused=")[1] };
  }
  return { ...http, provider, config, get, begin, signIn };
}

test("only a verified address in a domain, or a group, comes in", async () => {
  const { rouse, signIn } = await start({ rules: { allow_groups: ["guests"] } });
  for (const [person, refusal] of [
    [{ ...DEV, email_verified: false }, "unverified"],
    [{ ...DEV, email_verified: undefined }, "unverified"],
    [{ ...DEV, email: "dev@mail.example.com" }, "not_allowed"],
    [{ ...DEV, email: "dev@example.com@example.org", groups: ["Guests"] }, "not_allowed"],
    [undefined, "denied"],
  ]) {
    expect(await signIn(person)).toMatchObject({ refusal, error: { code: "unauthenticated" } });
  }
  expect((await rouse.call("list_users")).items).toHaveLength(1);
  expect(await signIn({ sub: "2", groups: "guests" })).toMatchObject({ name: "user", admin: false });
  expect(await signIn(DEV)).toMatchObject({ name: "dev", set: expect.stringContaining("HttpOnly; Secure") });
  await rouse.call("disable_user", { user_id: "dev" });
  expect(await signIn(DEV)).toMatchObject({ refusal: "disabled" });
});

test("an attempt works once, in the browser that began it, on any server, and leads to no other site", async () => {
  const { rouse, provider, config, get, begin, signIn } = await start();
  expect((await signIn(DEV, "/runs?status=failed")).to).toBe(`${SITE}/runs?status=failed`);
  for (const next of ["//example.org", "/\\example.org", "https://example.org", "@example.org", "/\r\nA: b"]) {
    expect((await signIn(DEV, next)).to).toBe(`${SITE}/`);
  }
  const [mine, other] = [await begin(), await begin()];
  expect(mine.set).toMatch(/Path=\/rouse\/v1\/sign-in\/oidc\/callback; HttpOnly; Secure; SameSite=Lax/);
  const [back, stolen] = [await passThrough(mine.to), await passThrough(mine.to)];
  for (const cookie of ["", other.cookie]) expect((await get(back, cookie)).to).toContain("=expired");
  stolen.searchParams.set("state", new URL(other.to).searchParams.get("state"));
  expect((await get(stolen, other.cookie)).to).toContain("=provider");

  const elsewhere = await startHttp({ config });
  expect((await get(back.href.replace(SITE, elsewhere.url), mine.cookie)).to).toBe(`${SITE}/`);
  expect((await get(back, mine.cookie)).to).toContain("=provider");
  provider.down = true;
  expect((await begin()).to).toBe(`${SITE}/#sign-in-refused=provider`);
  rouse.swap({ server: config.server });
  expect([(await begin()).to, (await get(`${SITE}/v1/sign-in`)).body]).toEqual([
    `${SITE}/#sign-in-refused=off`,
    '{"oidc":null}',
  ]);
});

for (const database of databases) {
  test.skipIf(database.skip)(
    `a person is their subject, takes no name, and follows their groups on ${database.kind}`,
    async () => {
      const rules = { admin_groups: ["sre"], team_groups: { Platform: "engineers", ops: "engineers" } };
      const more = { access_profiles: { strong: { allow: ["*"], users: ["Lead"] } } };
      const { rouse, signIn, addUser } = await start({ database, rules, more });
      await addUser("ops");
      const names = [];
      for (const name of ["ADMIN", "ops", "lead", "platform", " <b>Ünï code", "dev", "dev"]) {
        names.push((await signIn({ ...DEV, sub: `${names.length}`, preferred_username: name })).name);
      }
      expect(names).toEqual(["admin-2", "ops-2", "lead-2", "platform-2", "b-ünï-code", "dev", "dev-2"]);
      const twins = await Promise.all([1, 2, 3].map(() => signIn({ ...DEV, sub: "twin" })));
      expect(new Set(twins.map(({ name }) => name)).size).toBe(1);

      const before = await signIn({ ...DEV, email: "renamed@example.com", groups: ["sre", "engineers"] });
      const inTeam = async () => isMember(rouse.db, (await findTeam(rouse.db, "platform")).id, before.user_id);
      expect([before.name, before.admin, await inTeam()]).toEqual(["ops-2", true, true]);
      expect([(await signIn(DEV)).admin, (await before.me()).admin, await inTeam()]).toEqual([false, false, false]);

      await expect(rouse.call("bind_user", { user_id: "platform", subject: "1" })).rejects.toThrow("is a team");
      await rouse.call("bind_user", { user_id: "ops", subject: "1" });
      await rouse.call("bind_user", { user_id: "admin", subject: "new" });
      expect([(await before.me()).error.code, (await signIn(DEV)).name]).toEqual(["unauthenticated", "ops"]);
      expect(await signIn({ ...DEV, sub: "new" })).toMatchObject({ name: "admin", admin: true });
      expect((await rouse.call("list_identities")).items[0]).toMatchObject({ name: "admin", lapses_at: null });
    },
  );
}

test("tokens lapse 30 days after the last sign-in, or at a refusal, until the next", async () => {
  const { rouse, signIn, addUser } = await start();
  const ops = await addUser("ops");
  const works = async () => (await ops.send("GET", "/v1/me")).body.error?.message ?? true;
  await rouse.call("bind_user", { user_id: "ops", subject: DEV.sub });
  rouse.advance(29 * DAY);
  await signIn(DEV);
  rouse.advance(30 * DAY - 1);
  expect(await works()).toBe(true);
  rouse.advance(1);
  expect(await works()).toContain("has lapsed");
  await signIn(DEV);
  expect(await works()).toBe(true);
  await signIn({ ...DEV, email: "dev@example.org" });
  expect(await works()).toContain("has lapsed");
  rouse.swap({});
  await rouse.call("unbind_user", { user_id: "ops" });
  expect(await works()).toBe(true);
});

test("whoever is refused loses what their groups gave, and unbinding them revives no token", async () => {
  const rules = { allow_groups: ["sre"], admin_groups: ["sre"], team_groups: { platform: "sre" } };
  const { rouse, signIn, addUser } = await start({ rules });
  const ops = await addUser("ops");
  await rouse.call("bind_user", { user_id: "ops", subject: "9" });
  expect(await signIn({ sub: "9", groups: ["sre"] })).toMatchObject({ name: "ops", admin: true });
  expect(await signIn({ sub: "9" })).toMatchObject({ refusal: "not_allowed" });
  expect((await rouse.call("list_teams")).items).toMatchObject([{ members: [] }]);
  expect(await rouse.call("unbind_user", { user_id: "ops" })).toMatchObject({ admin: false });
  expect((await ops.send("GET", "/v1/me")).status).toBe(401);
});

test("a token's end is that of its sessions, its streams and the tokens that it makes", async () => {
  const { rouse, url, admin, as } = await startHttp();
  const { token, expires_at } = await admin.call("create_token", { expires_at: " In 2 Hours" });
  const short = as(token);
  expect(await short.call("create_token", {})).toMatchObject({ expires_at });
  for (const time of ["in 3 hours", "now", "2001-01-01", "soonish"]) {
    await expect(short.call("create_token", { expires_at: time })).rejects.toMatchObject({ field: "expires_at" });
  }
  const cookie = (await short.send("POST", "/v1/session", { token })).headers.get("set-cookie").split(";")[0];
  const session = async () => (await fetch(`${url}/v1/me`, { headers: { cookie } })).status;
  const stream = await watch(short);
  expect(await session()).toBe(200);
  rouse.advance(2 * HOUR);
  expect(await session()).toBe(401);
  expect(await stream.ended).toMatchObject({ message: `This token expired at ${expires_at}.` });
});

test("the config and the doctor name what is wrong", async () => {
  const { provider, config } = await start();
  const checked = (oidc) =>
    checkConfig({ ...config, sign_in: { oidc: { ...config.sign_in.oidc, ...oidc } } }, { env: {}, plugins: [] });
  expect(() => checked({ allow_domains: [] })).toThrow("needs allow_domains or allow_groups");
  expect(() => checked({ allow_domains: ["*.example.com"] })).toThrow("one whole domain");
  expect(() => checked({ issuer: "http://id.example.com" })).toThrow("must start with https://");
  expect(checked({}).secrets).toContain(CLIENT.client_secret);
  const examined = (oidc) => signInChecks({ config: checked(oidc) })[0].run();
  expect(await examined({})).toMatchObject({ ok: true, detail: expect.stringContaining(`${SITE}/v1/sign-in/`) });
  expect(await examined({ client_secret: "wrong" })).toMatchObject({
    ok: false,
    detail: expect.stringContaining("refuses the client"),
  });
  expect((await examined({ issuer: `${provider.issuer}/realm` })).detail).toContain("HTTP 404");
});
