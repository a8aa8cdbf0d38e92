import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { hasCode } from "../../../src/base/errors.ts";
import type { OutputOf } from "../api/client.ts";
import { useChange, useRead } from "../api/queries.ts";
import { Markdown } from "../conversation/markdown.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Choices, useFilter } from "../ui/filter.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Relative } from "../ui/time.tsx";
import { baseAddress, documentAddress, inputOf } from "./addresses.ts";
import { backTo, counted, useBase } from "./bases.ts";

/** Markdown longer than this would freeze the page. */
const LONGEST_FORMATTED = 100_000;
/** To show a place further in than this, reading begins there, since one read may not reach it. */
const FAR = 500_000;
const VIEWS = ["formatted", "as_written"] as const;

interface Address {
  kb: string | undefined;
  path: string;
}

export function DocumentPage({ kb, path }: Address): ReactNode {
  const [place, setPlace] = useFilter("at");
  const at = Math.max(0, Math.trunc(Number(place)) || 0);
  const offset = at > FAR ? at : 0;
  const query = useRead("kb_read", { ...inputOf(kb), path, offset });
  const gone = hasCode(query.error, "not_found");
  const data = gone ? undefined : query.data;
  const { writable } = useBase(kb);
  const goTo = (next?: number): void => {
    setPlace(next?.toString());
    scrollTo(0, 0);
  };
  return (
    <Page
      title={path || "Document"}
      back={backTo(kb)}
      about={
        data && (
          <span>
            Version {data.version} · {counted(data.size, "character")} · <Relative at={data.updated_at} />
          </span>
        )
      }
      actions={data && writable && <Actions kb={kb} path={path} />}
    >
      {gone ? (
        <Empty title="Not found">It may have been deleted.</Empty>
      ) : (
        <Loaded query={query}>
          {(document) => (
            <div className="stack">
              {offset > 0 && (
                <button type="button" className="unfold" onClick={() => goTo()}>
                  Read from the start
                </button>
              )}
              <Content document={document} at={at - offset} />
              {document.next_offset !== null && (
                <button type="button" className="button" onClick={() => goTo(document.next_offset ?? undefined)}>
                  Read on
                </button>
              )}
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function Content({ document: { path, text, size }, at }: { document: OutputOf<"kb_read">; at: number }): ReactNode {
  const formattable = /\.(md|markdown)$/i.test(path) && size <= LONGEST_FORMATTED;
  // Only the text as written has a place to point to.
  const [view, setView] = useState<(typeof VIEWS)[number]>(at > 0 ? "as_written" : "formatted");
  if (size === 0) return <Empty title="This document is empty" />;
  return (
    <>
      {formattable && <Choices label="View" options={VIEWS} value={view} onChange={(one) => setView(one)} />}
      <article className="panel padded document" aria-label="Text">
        {formattable && view === "formatted" ? <Markdown text={text} /> : <Written text={text} at={at} />}
      </article>
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  // After the shell has scrolled a new page to its top.
  requestAnimationFrame(() => element?.scrollIntoView({ block: "center" }));
}

function Written({ text, at }: { text: string; at: number }): ReactNode {
  const found = at > 0 && /^[\s\S]{1,160}\S{0,40}/u.exec(text.slice(at))?.[0];
  if (!found) return <pre>{text}</pre>;
  return (
    <pre>
      {text.slice(0, at)}
      <mark ref={reveal}>{found}</mark>
      {text.slice(at + found.length)}
    </pre>
  );
}

function Actions({ kb, path }: Address): ReactNode {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const remove = useChange("kb_delete");
  const leave = (): void => navigate(baseAddress(kb), { replace: true });
  return (
    <>
      <Link className="button" href={documentAddress(kb, path, "edit")}>
        <Pencil aria-hidden /> Edit
      </Link>
      <button type="button" className="button danger" onClick={() => setAsking(true)}>
        <Trash2 aria-hidden /> Delete
      </button>
      {asking && (
        <Dialog
          title="Delete this document?"
          action="Delete for good"
          danger
          change={remove}
          onSubmit={() => remove.mutate({ ...inputOf(kb), path }, { onSuccess: leave })}
          onClose={() => setAsking(false)}
        >
          <p className="prose-text">No earlier version of {path} is kept.</p>
        </Dialog>
      )}
    </>
  );
}
