import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { BASE, ownPath } from "../api/base.ts";
import { useAction } from "../api/queries.ts";
import { signIn, waysIn } from "../api/session.ts";
import { Field } from "../ui/field.tsx";
import { useTitle } from "../ui/page.tsx";
import { Problem } from "../ui/states.tsx";

export function SignIn({ linkError }: { linkError?: Error }): ReactNode {
  const [token, setToken] = useState("");
  const attempt = useAction(() => signIn({ token }));
  const oidc = useQuery({ queryKey: ["ways in"], queryFn: waysIn }).data?.oidc;
  const next = encodeURIComponent(location.pathname.slice(BASE.length) + location.search);
  useTitle("Sign in");
  return (
    <main className="alone">
      <form
        className="panel padded stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate();
        }}
      >
        <img src={ownPath("/icon.svg")} alt="" width={40} height={40} />
        <h1>Sign in to Rouse</h1>
        {attempt.isIdle && <Problem error={linkError} />}
        {oidc && (
          <a className="button primary" href={`${oidc}?next=${next}`}>
            Use single sign-on
          </a>
        )}
        <p className="muted">
          Run <code>rouse open</code> for a link that signs you in, or paste a token from{" "}
          <code>rouse token create</code>.
        </p>
        <Field label="Token" error={attempt.error?.message}>
          {(props) => (
            <input
              {...props}
              type="password"
              autoComplete="current-password"
              required
              value={token}
              onChange={(event) => setToken(event.target.value)}
            />
          )}
        </Field>
        <button type="submit" className={oidc ? "button" : "button primary"} disabled={attempt.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
