import { expect, test } from "vitest";
import { accessToUrl, mayConnect } from "../../base/hosts/rules.ts";
import { parseUrl } from "./addresses.ts";
import { needFor } from "./need.ts";

const access = (hosts, host) => accessToUrl(hosts, parseUrl(`http://${host}/`));

const LOOPBACK = `127.0.0.1 127.0.0.1. 127.0.0.1:8080 127.1 2130706433 0x7f000001 0X7F.0.0.1 0177.0.0.1 ①②⑦.0.0.1
  %31%32%37.0.0.1 [::ffff:127.0.0.1] [::FFFF:7F00:1]`.split(/\s+/);
const SPECIAL = `0 0.0.0.0 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 192.0.0.8
  224.0.0.1 240.0.0.1 255.255.255.255 [::] [::1] [::127.0.0.1] [::ffff:10.0.0.1] [fe80::1] [fd00::1] [fec0::1] [ff02::1]
  [64:ff9b::7f00:1] [2002:7f00:1::] [2001::1] localhost LocalHost. app.localhost:3000`.split(/\s+/);

test.each([...LOOPBACK, ...SPECIAL])("%s is refused unless it is named", (host) => {
  expect(access(["*", "example.com"], host)).toBe("refuse");
  expect(access([parseUrl(`http://${host}`).hostname], host)).toBe("allow");
});

test.each(LOOPBACK)("%s is 127.0.0.1", (host) => expect(access(["127.0.0.1"], host)).toBe("allow"));

test.each(["example.com", "172.32.0.1", "100.128.0.1", "[2a00::1]", "[::ffff:11.0.0.1]", "notlocalhost"])(
  "%s is public",
  (host) => expect([access([], host), access(["*"], host)]).toEqual(["ask", "allow"]),
);

test.each([
  ["EXAMPLE.com", "allow", "example.com"],
  ["example.com.", "allow", "example.com"],
  ["example.com:8443", "allow", "example.com"],
  ["www.example.com", "ask", "www.example.com"],
  ["example.com.other.test", "ask", "example.com.other.test"],
  ["other.test\\@example.com", "ask", "other.test"],
  ["exämple.com", "ask", "xn--exmple-cua.com"],
])("with example.com named, %s is %s", (host, expected, name) => {
  expect(access(["example.com"], host)).toBe(expected);
  expect(needFor(parseUrl(`https://${host}/`)).key).toBe(`host:${name}`);
});

test.each([
  ["127.0.0.1:8080", "http://127.0.0.1:8080", "allow"],
  ["127.0.0.1:8080", "http://127.0.0.1:8081", "refuse"],
  ["127.0.0.1:80", "http://127.0.0.1", "allow"],
  ["127.0.0.1:80", "https://127.0.0.1", "refuse"],
  ["[::1]:443", "https://[0::1]", "allow"],
  ["example.com:8443", "https://example.com", "ask"],
])("with %s named, %s is %s", (entry, url, expected) => expect(accessToUrl([entry], parseUrl(url))).toBe(expected));

test.each([
  [["*"], "11.0.0.1", true],
  [["*"], "10.0.0.1", false],
  [["*"], "::ffff:10.0.0.1", false],
  [["*"], "fe80::1%eth0", false],
  [["10.0.0.2"], "10.0.0.1", false],
  [["10.0.0.1"], "10.0.0.1", true],
  [["[fd00::1]"], "fd00:0::1", true],
  [["wiki.test"], "10.0.0.1", true],
])("with %j, a name that resolves to %s may be reached: %s", (hosts, address, expected) => {
  expect(mayConnect(hosts, parseUrl("https://wiki.test"), address)).toBe(expected);
});

test.each(["example.com", "file:///etc/hosts", "data:text/plain,a", "http://", "http://a:b@example.com"])(
  "%s is not a page's address",
  (text) => expect(() => parseUrl(text)).toThrow(/^url must/),
);
