import type { SignInRefusal } from "../../../src/vocabulary.ts";

const TEXTS: Record<SignInRefusal, string> = {
  off: "This server has no single sign-on.",
  expired: "That sign-in took too long, or began in another browser or tab. Try again.",
  denied: "The sign-in was cancelled, or your identity provider does not let you use Rouse.",
  provider: "Rouse could not sign you in with your identity provider. Try again. The server's log has the cause.",
  not_allowed: "Your account is not in a domain or group that may use this server. Ask an admin.",
  unverified: "Your identity provider has not verified your email address. Verify it there, and try again.",
  disabled: "Your user is disabled. Ask an admin.",
};

export function refusalText(refusal: string | null): string {
  return Object.entries(TEXTS).find(([known]) => known === refusal)?.[1] ?? TEXTS.provider;
}
