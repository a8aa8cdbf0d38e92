/** Every save names the version that the person has seen, and no refusal touches what they typed. */
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { hasCode, invalid } from "../../../src/base/errors.ts";
import { client, type OutputOf } from "../api/client.ts";
import { refresh } from "../api/queries.ts";
import { Verbatim } from "../conversation/folded.tsx";
import { fieldOf, Text, useRefusal, useTyped } from "../ui/form.tsx";
import { Problem } from "../ui/states.tsx";
import { documentAddress } from "./addresses.ts";

type Document = OutputOf<"kb_read">;

interface Draft {
  kb: string | undefined;
  path: string;
  text: string;
  version: number;
}

/** In a conflict, `theirs` is the document as it is now, or null if it has been deleted. */
type Outcome = { address: string } | { theirs: Document | null };

async function write(draft: Draft): Promise<Outcome> {
  const { kb, path } = draft;
  // The server takes a blank for the private base.
  if (kb === "") throw invalid("kb", "Give the base a name, such as team-docs.");
  if (!path.trim()) throw invalid("path", "Give the document a path, such as notes/style.md.");
  try {
    return { address: documentAddress(kb, (await client.call("kb_write", draft)).path) };
  } catch (error) {
    if (!hasCode(error, "conflict") || fieldOf(error as Error) !== "version") throw error;
  }
  try {
    return { theirs: await client.call("kb_read", { kb, path }) };
  } catch (error) {
    if (!hasCode(error, "not_found")) throw error;
    return { theirs: null };
  }
}

interface EditorProps {
  /** Empty for a shared base that is yet to be named. */
  kb: string | undefined;
  opened?: Document;
  discard: string;
}

export function Editor({ kb, opened, discard }: EditorProps): ReactNode {
  const [, navigate] = useLocation();
  const save = useMutation({ mutationFn: write, onSuccess: () => void refresh() });
  const form = useTyped({ kb: "", path: opened?.path ?? "", text: opened?.text ?? "" }, save);
  const { element, unclaimed } = useRefusal(save.error);
  const { path, text } = form.values;
  const target = kb === "" ? form.values.kb.trim().toLowerCase() : kb;
  useWarningOnLeave(text !== (opened?.text ?? ""));

  const saveOver = (version: number): void => {
    if (save.isPending) return;
    const onSuccess = (outcome: Outcome): unknown =>
      "address" in outcome && navigate(outcome.address, { replace: true });
    save.mutate({ kb: target, path, text, version }, { onSuccess });
  };
  const isSameDocument = save.variables?.path === path && save.variables.kb === target;
  return (
    <form
      ref={element}
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        saveOver(opened?.version ?? 0);
      }}
    >
      <div className="panel padded stack">
        {kb === "" && <Text form={form} name="kb" label="Name of the base" placeholder="team-docs" code />}
        {!opened && <Text form={form} name="path" label="Path" placeholder="notes/style.md" code />}
        <Text form={form} name="text" label="Text" rows={16} code />
      </div>
      <Problem error={unclaimed} />
      {isSameDocument && save.data && "theirs" in save.data && (
        <Conflict theirs={save.data.theirs} isNew={!opened} saveOver={saveOver} />
      )}
      <div className="inline">
        <button type="submit" className="button primary">
          Save
        </button>
        <Link className="button" href={discard}>
          Discard
        </Link>
      </div>
    </form>
  );
}

function useWarningOnLeave(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);
}

interface ConflictProps {
  theirs: Document | null;
  isNew: boolean;
  saveOver(version: number): void;
}

const focus = (element: HTMLElement | null): void => element?.focus();

function Conflict({ theirs, isNew, saveOver }: ConflictProps): ReactNode {
  const what = isNew
    ? "There is already a document at this path"
    : `It was ${theirs ? "changed" : "deleted"} while you were editing`;
  return (
    <section className="panel padded stack" aria-label="Conflict">
      <p className="note warn" role="alert" tabIndex={-1} ref={focus}>
        <strong>Not saved. {what}.</strong> Your text is still above.
        {theirs && ` Below is version ${theirs.version}: take what you need from it before you replace it.`}
      </p>
      {theirs && <Verbatim text={theirs.text || "(empty)"} />}
      <div className="inline">
        <button type="button" className="button danger" onClick={() => saveOver(theirs?.version ?? 0)}>
          {theirs ? `Replace version ${theirs.version} with my text` : "Create it again"}
        </button>
      </div>
    </section>
  );
}
