/** Whether the identity provider answers, and knows Rouse. */
import { CALLBACK_PATH } from "../../engine/sign-in/config.ts";
import type { Finding, OwnCheck, Subject } from "../check.ts";

export function signInChecks({ config: { sign_in, server } }: Subject): OwnCheck[] {
  const { oidc } = sign_in;
  if (!oidc) return [];
  const back = (server.public_url ?? `http://${server.host}:${server.port}`).replace(/\/+$/, "") + CALLBACK_PATH;

  const run = async (): Promise<Finding> => {
    const { faultOf, knowsClient } = await import("../../engine/sign-in/provider.ts");
    try {
      if (await knowsClient(oidc, back)) {
        return { ok: true, detail: `${oidc.issuer} answers. It must have ${back} as a redirect URI of Rouse's.` };
      }
      const advice = "Check client_id and client_secret under sign_in.oidc.";
      return { ok: false, detail: `${oidc.issuer} refuses the client ${oidc.client_id}.`, advice };
    } catch (error) {
      const advice = `Check sign_in.oidc.issuer: ${oidc.issuer}/.well-known/openid-configuration must name it as issuer.`;
      return { ok: false, detail: faultOf(error), advice };
    }
  };
  return [{ name: "sign-in", run }];
}
