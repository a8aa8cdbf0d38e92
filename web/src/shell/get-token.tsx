/** Someone who came by single sign-on has no token yet, and the command line needs one. */
import type { ReactNode } from "react";
import { SERVER_URL } from "../api/base.ts";
import { useChange } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";

export function GetToken({ onClose }: { onClose(): void }): ReactNode {
  const create = useChange("create_token");
  const token = create.data?.token;
  return (
    <Dialog
      title="Get a token"
      action={token ? "Done" : "Create"}
      change={create}
      onSubmit={token ? onClose : () => create.mutate({ name: "command line" })}
      onClose={onClose}
    >
      <p>
        Run <code>rouse login {SERVER_URL}</code> and paste the token. It is shown only once.
      </p>
      {token && (
        <Field label="Your token">
          {(props) => <input {...props} readOnly value={token} onFocus={(event) => event.target.select()} />}
        </Field>
      )}
    </Dialog>
  );
}
