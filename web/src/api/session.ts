/** Trades a token, or the code of a one-time link, for a cookie that no script can read. */
import { Connection } from "../../../src/client/connection.ts";
import { SESSION_PATH, SIGN_IN_PATH } from "../../../src/client/protocol.ts";

const connection = new Connection({ url: location.origin });

export async function signIn(proof: { token: string } | { code: string }): Promise<void> {
  await connection.json(SESSION_PATH, { method: "POST", body: JSON.stringify(proof) });
}

/** Where single sign-on begins, if the server has it. */
export async function waysIn(): Promise<{ oidc: string | null }> {
  return (await connection.json(SIGN_IN_PATH, { method: "GET" })) as { oidc: string | null };
}

export async function signOut(): Promise<void> {
  await connection.json(SESSION_PATH, { method: "DELETE" });
}
