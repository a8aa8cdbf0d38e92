import { expect, test } from "vitest";
import { redactor } from "../redact.ts";
import { proxyFor, proxySecrets } from "./variables.ts";

const chosen = (url, env) => proxyFor(new URL(url), env)?.href;

test("each scheme has its variable, lower case wins, and an empty one is unset", () => {
  const env = { HTTP_PROXY: "a.test:1", http_proxy: " ", HTTPS_PROXY: "b.test:2", https_proxy: "c.test:3" };
  expect(chosen("http://x.test", env)).toBe("http://a.test:1/");
  expect(chosen("https://x.test", env)).toBe("http://c.test:3/");
  expect(chosen("https://x.test", { HTTP_PROXY: "a.test:1" })).toBeUndefined();
  expect(chosen("smtp://x.test", { ...env, smtp_proxy: "a.test" })).toBeUndefined();
  expect(chosen("http://x.test", { ...env, no_proxy: "x.test", NO_PROXY: "y.test" })).toBeUndefined();
});

test.each([
  [" p.test:3128\n", "http://p.test:3128/"],
  ['"HTTP://P.test:3128/"', "http://p.test:3128/"],
  ["https://p.test", "https://p.test/"],
  ["[fd00::1]:8080", "http://[fd00::1]:8080/"],
  ["ann:pw@p.test:1", "http://ann:pw@p.test:1/"],
  ["http://token@p.test", "http://token@p.test/"],
  ["http://ann:a%40b@p.test", "http://ann:a%40b@p.test/"],
  ["http://CORP\\ann@x:a@b#c/d:e 100%@p.test", "http://CORP%5Cann%40x:a%40b%23c%2Fd%3Ae%20100%25@p.test/"],
])("reads %j", (HTTPS_PROXY, href) => expect(chosen("https://x.test", { HTTPS_PROXY })).toBe(href));

test.each([
  ["socks5://ann:hunter2@p.test", "https_proxy names a SOCKS proxy"],
  ["ftp://ann:hunter2@p.test", "https_proxy cannot be read"],
  ["http://ann:hunter2@p.test:99999", "https_proxy cannot be read"],
  ["http://ann:hunter2@", "https_proxy cannot be read"],
  ["http://ann:hunter2", "https_proxy cannot be read"],
  ["http//p.test:3128", "https_proxy cannot be read"],
  ["http://p.test/proxy.pac", "https_proxy cannot be read"],
])("refuses %j, but only where it applies", (https_proxy, message) => {
  expect(() => chosen("https://x.test", { https_proxy })).toThrow(new RegExp(`^${message}(?!.*hunter2)`));
  expect(chosen("https://localhost", { https_proxy })).toBeUndefined();
});

test.each([
  ["", "localhost LOCALHOST.:1 a.localhost 127.9.0.1 0x7f.1 [::1] [::ffff:127.0.0.1] 0.0.0.0", "notlocalhost 10.0.0.1"],
  ["*", "a.test 10.0.0.1 [fd00::1]", ""],
  ["a.test", "a.test b.a.test:8 a.test.", "ba.test a.test.b.test"],
  [" .A.test. ,*.b.test c.test;https://d.test/,,", "a.test x.a.test x.b.test c.test d.test", "e.test"],
  ["a.test:8443,b.test:443", "a.test:8443 b.test", "a.test b.test:8443"],
  ["bücher.test", "bücher.test", "bucher.test"],
  ["10.0.0.1,0.2,10.0.0.3:8", "10.0.0.1 10.0.0.3:8", "10.0.0.2 10.0.0.10 10.0.0.3"],
  ["10.1.0.0/16,192.168.*", "10.1.255.1 192.168.3.4", "10.2.0.1 192.169.0.1 a.test"],
  ["fd00:0::1,[fd00::2]:8,fc00::/16", "[fd00::1] [fd00::2]:8 [fc00:1::1]", "[fd00::2] [fd00::3] 10.0.0.1"],
  ["10.0.0.0/33,10.0.0.0/x,<local>,.,a.test", "a.test", "10.0.0.0 b.test"],
])("with NO_PROXY=%j, %j are direct and %j are not", (NO_PROXY, direct, proxied) => {
  const hosts = `${direct} ${proxied}`.trim().split(" ");
  const isDirect = (host) => !chosen(`https://${host}`, { HTTPS_PROXY: "p.test", NO_PROXY });
  expect(hosts.filter(isDirect)).toEqual(direct.split(" "));
});

test("a proxy's password is a secret, in each of its forms", () => {
  const env = { https_proxy: "ann:open%20sesame@p.test", HTTP_PROXY: "socks5://a-long-token@p.test" };
  const text = `open%20sesame, open sesame, ${btoa("ann:open sesame")}, a-long-token, p.test`;
  expect(redactor(proxySecrets(env))(text)).toBe(`${"[redacted], ".repeat(4)}p.test`);
});
