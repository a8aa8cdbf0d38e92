import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { queries, useChange, useList } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useFilter, useSettled } from "../ui/filter.tsx";
import { List, Row } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { Relative } from "../ui/time.tsx";
import { baseAddress, documentAddress, inputOf } from "./addresses.ts";
import { counted, titleOf, useBase } from "./bases.ts";
import { IngestNote } from "./ingest.tsx";
import { Results } from "./results.tsx";

export function BasePage({ kb }: { kb: string | undefined }): ReactNode {
  const { base, writable } = useBase(kb);
  const [typed, setTyped] = useFilter("search");
  const query = useSettled(typed?.trim());
  const changed = base?.updated_at;
  useEffect(() => {
    if (!changed) return;
    for (const name of ["kb_list", "kb_search"]) void queries.invalidateQueries({ queryKey: [name] });
  }, [changed]);

  const { kb: shared, team } = inputOf(kb);
  const readers = `${shared ? "Everyone here" : team ? "Only the team and its agents" : "Only you and your agents"} can read it`;
  return (
    <Page
      title={titleOf(kb)}
      back={{ href: "/knowledge", label: "Knowledge" }}
      about={base && `${counted(base.documents, "document")} · ${readers}`}
      actions={
        writable && (
          <>
            <Link className="button primary" href={`${baseAddress(kb)}/new`}>
              <Plus aria-hidden /> New document
            </Link>
            {shared && base && <DeleteBase name={shared} documents={base.documents} />}
          </>
        )
      }
    >
      <div className="stack">
        {base?.ingest && <IngestNote ingest={base.ingest} />}
        <input
          type="search"
          aria-label="Search this base"
          placeholder="Search this base"
          maxLength={2000}
          value={typed ?? ""}
          onChange={({ target }) => setTyped(target.value)}
        />
        {query ? <Results kb={kb} query={query} /> : <Documents kb={kb} writable={writable} />}
      </div>
    </Page>
  );
}

function Documents({ kb, writable }: { kb: string | undefined; writable: boolean }): ReactNode {
  const empty = (
    <Empty title="No documents yet">
      {writable && (
        <>
          <Link href={`${baseAddress(kb)}/new`}>Write one</Link>, or{" "}
          {inputOf(kb).kb ? (
            <>
              send a folder with <code>rouse kb ingest {kb} ./docs</code>.
            </>
          ) : (
            "tell a task in its prompt to keep a note. That is how it remembers from one run to the next."
          )}
        </>
      )}
    </Empty>
  );
  return (
    <div className="paths">
      <List list={useList("kb_list", inputOf(kb))} empty={empty}>
        {({ path, size, updated_at }) => (
          <Row
            key={path}
            href={documentAddress(kb, path)}
            title={path}
            detail={counted(size, "character")}
            aside={<Relative at={updated_at} />}
          />
        )}
      </List>
    </div>
  );
}

function DeleteBase({ name, documents }: { name: string; documents: number }): ReactNode {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const remove = useChange("kb_delete_base");
  return (
    <>
      <button type="button" className="button danger" onClick={() => setAsking(true)}>
        <Trash2 aria-hidden /> Delete base
      </button>
      {asking && (
        <Dialog
          title="Delete this base?"
          action="Delete for good"
          danger
          change={remove}
          onSubmit={() => remove.mutate({ name }, { onSuccess: () => navigate("/knowledge", { replace: true }) })}
          onClose={() => setAsking(false)}
        >
          <p>
            <strong>{name}</strong> and its {counted(documents, "document")} are deleted for everyone.
          </p>
        </Dialog>
      )}
    </>
  );
}
