import { createPrivateKey, generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { redactor } from "../../src/base/redact.ts";
import { forgeOf } from "../../src/forges/forges.ts";
import { baseOf } from "../../src/forges/kinds/github/connection.ts";
import { configOf, signal } from "./connect.ts";

const token = "a-token-for-tests";
const pem = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
const read = (entry) => configOf({ forges: { code: entry } }).forges.code;

test.each([
  [{ kind: "GitHub" }, "https://github.com"],
  [{ kind: "github", url: "https://api.github.com/" }, "https://github.com"],
  [{ kind: "gitlab" }, "https://gitlab.com"],
  [{ kind: "gitlab", url: "https://Git.Example.com/api/v4/" }, "https://git.example.com"],
  [{ kind: "gitea", url: "http://example.com:3000/git/" }, "http://example.com:3000/git"],
])("%j is at %s", (entry, url) => {
  expect(read({ ...entry, token: ` ${token}\r\n` })).toMatchObject({ url, login: { token } });
});

test("GitHub's API is where each sort of GitHub has it", () => {
  const sites = ["https://github.com", "https://acme.ghe.com", "https://example.com"];
  expect(sites.map((url) => [baseOf(url, "rest"), baseOf(url, "graphql")])).toEqual([
    ["https://api.github.com", "https://api.github.com"],
    ["https://api.acme.ghe.com", "https://api.acme.ghe.com"],
    ["https://example.com/api/v3", "https://example.com/api"],
  ]);
});

test.each(["\r\n", "\\n", " "])("an App's key works with %j for its line ends", (end) => {
  const { login } = read({ kind: "github", app_id: 42, private_key: `\ufeff${pem.replaceAll("\n", end)}` });
  expect(login.appId).toBe("42");
  expect(createPrivateKey(login.privateKey).equals(createPrivateKey(pem))).toBe(true);
});

test.each([
  [{ kind: "forgejo", token }, /forges.code.kind .*gitea/],
  [{ kind: "gitea", token }, /forges.code.url is required/],
  [{ kind: "gitea", url: "git.example.com", token }, /forges.code.url: must be an address/],
  [{ kind: "gitlab", url: `https://a:${token}@example.com`, token }, /url must not hold a login/],
  [{ kind: "gitlab" }, /token is required\./],
  [{ kind: "gitlab", token: `Bearer ${token}` }, /token: must be the token alone/],
  [{ kind: "gitlab", app_id: 1, private_key: pem }, /app_id is for a GitHub App/],
  [{ kind: "github", token, app_id: 1, private_key: pem }, /token cannot be given with app_id/],
  [{ kind: "github", private_key: pem }, /app_id is required/],
  [{ kind: "github", app_id: 1, private_key: "/etc/app.pem" }, /private_key must be the text of .*\$\{file:/],
  [{ kind: "github", token, author: "Rouse" }, /author: must be a name, and then an address/],
  [token, /forges.code must be/],
])("slip %# is named, and no secret is shown", (entry, words) => {
  expect(() => read(entry)).toThrow(words);
  expect(() => read(entry)).toThrow(/^(?!.*(a-token-for|BEGIN))/s);
});

test("a profile and a webhook can name only a forge that is there", () => {
  const naming = (forge) => () =>
    configOf({
      forges: { code: { kind: "github", token } },
      access_profiles: { fixer: { repos: ["*/acme/app", `${forge}/acme/*`] } },
      webhooks: { hub: { kind: "github", secret: "a secret for tests", forge } },
    });
  expect(naming("Code")().webhooks.hub.forge).toBe("code");
  expect(naming("cod")).toThrow(
    /repos\[1\] names the forge "cod", which is not under forges. Use code,.*\n.*hub.forge names/,
  );
});

test("the token is masked, also as git sends it, and a forge is made once", async () => {
  const config = configOf({ forges: { code: { kind: "gitlab", token, author: "A. Bot <bot@example.com>" } } });
  const forge = forgeOf(config, "code");
  const { authorization } = await forge.remote("a/b/c", signal);
  expect(redactor(config.secrets)(`${token} ${authorization}`)).toBe("[redacted] Basic [redacted]");
  expect(forge.author).toEqual({ name: "A. Bot", email: "bot@example.com" });
  expect(forgeOf(config, "CODE")).toBe(forge);
  expect(forgeOf(config, "constructor")).toBeUndefined();
});
