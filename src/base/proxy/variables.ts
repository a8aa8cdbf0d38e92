/** Reads HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Nothing here touches the network. */
import { unescape as percentDecode } from "node:querystring";
import { RouseError } from "../errors.ts";
import { isListed } from "./host-list.ts";

/** A connection to the unspecified address stays on this machine too. */
const LOOPBACK = "localhost 127.0.0.0/8 ::1 0.0.0.0 ::";
const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

/** The proxy for an address, if it has one. Throws if the variable that applies cannot be used. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv = process.env): URL | undefined {
  const variable = /^https?:$/.test(url.protocol) && setVariable(env, url.protocol.replace(":", "_proxy"));
  if (!variable || isListed(url, `${LOOPBACK} ${textOf(env, setVariable(env, "no_proxy"))}`)) return undefined;
  return parseProxy(variable, textOf(env, variable));
}

export function anyProxyIn(env: NodeJS.ProcessEnv): boolean {
  return PROXY_VARIABLES.some((variable) => textOf(env, variable));
}

/** Each password as written, as meant and as sent, even in a variable that cannot be used. */
export function proxySecrets(env: NodeJS.ProcessEnv): string[] {
  return PROXY_VARIABLES.flatMap((variable) => {
    const { user, password } = partsOf(textOf(env, variable));
    // With no password, the name is a token.
    const secret = password || user;
    return secret ? [secret, percentDecode(secret), basicLogin(user, password)] : [];
  });
}

/** What follows "Basic" in a header, from the parts of an address. */
export function basicLogin(user: string, password: string): string {
  return Buffer.from(percentDecode(`${user}:${password}`)).toString("base64");
}

/** Lower case wins, as in curl. */
function setVariable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return [name, name.toUpperCase()].find((spelling) => textOf(env, spelling));
}

/** Docker's env files leave quotes in the value. */
function textOf(env: NodeJS.ProcessEnv, variable = ""): string {
  return (env[variable] ?? "")
    .trim()
    .replace(/^(["'])(.*)\1$/s, "$2")
    .trim();
}

/** By pattern, since people do not escape the `#`, `/` or `@` in a password. */
function partsOf(text: string): Record<"scheme" | "user" | "password" | "host", string> {
  const [, scheme = "http", user = "", password = "", host = ""] =
    /^(?:([a-z][a-z\d+.-]*):\/\/)?(?:([^:]*)(?::(.*))?@)?([^@]*)$/is.exec(text) ?? [];
  return { scheme: scheme.toLowerCase(), user, password, host };
}

function parseProxy(variable: string, text: string): URL {
  const { scheme, user, password, host } = partsOf(text);
  const proxy = /^https?$/.test(scheme) && /^[^/?#\s]+\/*$/.test(host) && URL.parse(`${scheme}://${host}`);
  if (!proxy) {
    const fault = scheme.startsWith("socks") ? "names a SOCKS proxy, which Rouse cannot use" : "cannot be read";
    const wanted = "Set it to the address of an http or https proxy, such as http://proxy.example.com:3128.";
    throw new RouseError("invalid", `${variable} ${fault}. ${wanted}`);
  }
  proxy.pathname = "/";
  proxy.username = encodeURIComponent(percentDecode(user));
  proxy.password = encodeURIComponent(percentDecode(password));
  return proxy;
}
