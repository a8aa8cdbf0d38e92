/** Shows the sign-in page or the app. Either way the address stays, so a notice's link survives signing in. */
import { type ReactNode, useEffect, useState } from "react";
import { hasCode } from "../../../src/base/errors.ts";
import { queries, useRead } from "../api/queries.ts";
import { admit, signIn } from "../api/session.ts";
import { Failure } from "../ui/states.tsx";
import { Shell } from "./shell.tsx";
import { SignIn } from "./sign-in.tsx";
import { refusalText } from "./sign-in-refusals.ts";

/** The code is in the fragment, which no server or proxy sees. It leaves the history at once. */
async function followLink(): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [code, refusal] = [fragment.get("sign-in"), fragment.get("sign-in-refused")];
  if (!code && !refusal) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!code) throw new Error(refusalText(refusal));
  await signIn({ code });
  await queries.resetQueries();
}

function tryLink(): Promise<{ error?: Error }> {
  return followLink().then(
    () => ({}),
    (error: Error) => ({ error }),
  );
}

const opened: Promise<{ error?: Error }> = tryLink();

export function App(): ReactNode {
  const [link, setLink] = useState<{ error?: Error }>();
  const me = useRead("get_me", {}, { enabled: link !== undefined });
  // A read that has never succeeded forgets its error each time that it tries again.
  const [lastError, setLastError] = useState<Error | null>(null);
  if (!me.isPending && me.error !== lastError) setLastError(me.error);

  useEffect(() => {
    const again = (): void => void tryLink().then(setLink);
    void opened.then(setLink);
    addEventListener("hashchange", again);
    return () => removeEventListener("hashchange", again);
  }, []);

  if (hasCode(lastError, "unauthenticated")) return <SignIn linkError={link?.error} />;
  if (me.data) return admit(me.data.user_id) && <Shell user={me.data} />;
  return <main className="alone">{lastError && <Failure error={lastError} retry={me.refetch} />}</main>;
}
