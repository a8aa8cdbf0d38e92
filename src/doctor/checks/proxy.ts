/** Whether the proxies that the environment names can be used. A login is tried only by the checks that go through one. */
import { once } from "node:events";
import { connect } from "node:net";
import { connect as connectSecurely } from "node:tls";
import { messageOf } from "../../base/errors.ts";
import { proxyFor } from "../../base/proxy.ts";
import type { OwnCheck, Subject } from "../check.ts";

/** They stand for any outside address, and are never looked up. */
const OUTSIDE = { HTTPS_PROXY: "https://outside.invalid", HTTP_PROXY: "http://outside.invalid" };

export function proxyCheck({ env }: Subject): OwnCheck {
  return {
    name: "proxy",
    seconds: 10,
    async run(signal) {
      const tried = await Promise.all(Object.entries(OUTSIDE).map(([name, url]) => attempt(name, url, env, signal)));
      const used = tried.filter((each) => each !== undefined);
      const detail = used.map(({ words }) => words).join("\n") || "None is in use.";
      const broken = used.filter(({ ok }) => !ok).map(({ variable }) => variable);
      if (broken.length === 0) return { ok: true, detail };
      return { ok: false, detail, advice: `Start the proxy, or correct or unset ${broken.join(" and ")}.` };
    },
  };
}

async function attempt(
  variable: string,
  url: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<{ variable: string; ok: boolean; words: string } | undefined> {
  let proxy: URL | undefined;
  try {
    proxy = proxyFor(new URL(url), env);
    if (!proxy) return undefined;
    await reach(proxy, signal);
    return { variable, ok: true, words: `${variable} is ${proxy.host}, which takes connections.` };
  } catch (error) {
    const reason = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    return { variable, ok: false, words: proxy ? `${variable} is ${proxy.host}, which fails: ${reason}` : reason };
  }
}

async function reach({ protocol, hostname, port }: URL, signal: AbortSignal): Promise<void> {
  const isSecure = protocol === "https:";
  const address = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || (isSecure ? 443 : 80)) };
  const socket = isSecure ? connectSecurely(address) : connect(address);
  await once(socket, isSecure ? "secureConnect" : "connect", { signal }).finally(() => socket.destroy());
}
