/** A session is a cookie that no script can read. All tabs share it, so they all follow when it changes hands. */
import { Connection } from "../../../src/client/connection.ts";
import { SESSION_PATH, SIGN_IN_PATH } from "../../../src/client/protocol.ts";
import { ownPath } from "./base.ts";
import { clearKept, keep, readKept } from "./kept.ts";
import { server } from "./server.ts";

const connection = new Connection(server);
/** Whose data this page has held. It never holds a second user's. */
let shownTo: string | undefined;

export async function signIn(proof: { token: string } | { code: string }): Promise<void> {
  await connection.json(SESSION_PATH, { method: "POST", body: JSON.stringify(proof) });
}

/** Where single sign-on begins, if the server has it. */
export async function waysIn(): Promise<{ oidc: string | null }> {
  return (await connection.json(SIGN_IN_PATH, { method: "GET" })) as { oidc: string | null };
}

export async function signOut(): Promise<void> {
  await connection.json(SESSION_PATH, { method: "DELETE" });
  clearKept();
  startAfresh();
}

/** Only loading the page again is sure to leave nothing in memory. */
function startAfresh(): void {
  document.body.hidden = true;
  location.replace(ownPath("/"));
}

/** Takes the server's word for who is signed in. False if this page was another user's, and is being replaced. */
export function admit(userId: string): boolean {
  if (shownTo === userId) return true;
  if (readKept("user") !== userId) {
    clearKept();
    keep("user", userId);
  }
  if (shownTo) startAfresh();
  else shownTo = userId;
  return shownTo === userId;
}

/** Follows a sign-in or sign-out in another tab, or one made while this page lay in the browser's history. */
export function followOtherTabs(onSignIn: () => void): void {
  const look = (): void => {
    const user = readKept("user");
    if (shownTo && user !== shownTo) startAfresh();
    else if (!shownTo && user) onSignIn();
  };
  addEventListener("storage", look);
  addEventListener("pageshow", ({ persisted }) => persisted && look());
}
