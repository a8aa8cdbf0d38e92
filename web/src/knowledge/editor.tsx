/** Every save names the version that the person has seen, and no refusal touches what they typed. */
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { hasCode, invalid } from "../../../src/base/errors.ts";
import { client, type OutputOf } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { Verbatim } from "../conversation/folded.tsx";
import { dropDraft } from "../ui/draft.ts";
import { fieldOf, Text, useRefusal, useTyped } from "../ui/form.tsx";
import { Problem } from "../ui/states.tsx";
import { documentAddress, inputOf } from "./addresses.ts";

type Document = OutputOf<"kb_read">;

interface Draft {
  kb: string | undefined;
  path: string;
  text: string;
  version: number;
}

/** In a conflict, `theirs` is the document as it is now, or null if it has been deleted. */
type Outcome = { address: string } | { theirs: Document | null };

/** A write of a new document would make its base again. */
async function assertStillThere(kb: string): Promise<void> {
  await client.call("kb_list", { kb, limit: 1 }).catch((error: unknown) => {
    if (!hasCode(error, "not_found")) throw error;
    throw new Error(`Not saved. The base ${kb} has been deleted. Your text is still above, to copy elsewhere.`);
  });
}

async function write({ kb, path, text, version }: Draft, mayCreateBase: boolean): Promise<Outcome> {
  const base = inputOf(kb);
  // The server takes a blank for the private base.
  if (kb === "") throw invalid("kb", "Give the base a name, such as team-docs.");
  if (!path.trim()) throw invalid("path", "Give the document a path, such as notes/style.md.");
  if (base.kb && !mayCreateBase) await assertStillThere(base.kb);
  try {
    return { address: documentAddress(kb, (await client.call("kb_write", { ...base, path, text, version })).path) };
  } catch (error) {
    if (!hasCode(error, "conflict") || fieldOf(error as Error) !== "version") throw error;
  }
  try {
    return { theirs: await client.call("kb_read", { ...base, path }) };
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
  const draft = `document:${JSON.stringify([kb, opened?.path])}`;
  const save = useAction(async (typed: Draft) => {
    const outcome = await write(typed, kb === "");
    if ("address" in outcome) dropDraft(draft);
    return outcome;
  });
  const first = { kb: "", path: opened?.path ?? "", text: opened?.text ?? "", version: opened?.version ?? 0 };
  const form = useTyped(first, save, draft, ["version"]);
  const { element, unclaimed } = useRefusal(save.error);
  const { path, text } = form.values;
  const target = kb === "" ? form.values.kb.trim().toLowerCase() : kb;

  const saveOver = (version: number): void => {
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
        saveOver(form.values.version);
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
        <Link className="button" href={discard} onClick={() => dropDraft(draft)}>
          Discard
        </Link>
      </div>
    </form>
  );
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
