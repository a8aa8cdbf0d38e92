/** What is long stays out of the way until it is asked for. */
import { type ReactNode, useState } from "react";
import "./drawer.css";

interface FoldedProps {
  text: string;
  lines: number;
  children(shown: string): ReactNode;
}

/** The start of a long text, and a button for the rest. */
export function Folded({ text, lines, children }: FoldedProps): ReactNode {
  const [whole, setWhole] = useState(false);
  const start = text
    .slice(0, lines * 100)
    .replace(/[\ud800-\udbff]$/, "")
    .split("\n", lines)
    .join("\n");
  if (text.length < start.length * 1.25 + 1) return children(text);
  return (
    <>
      {children(whole ? text : `${start} …`)}
      <button type="button" className="unfold small" aria-expanded={whole} onClick={() => setWhole(!whole)}>
        {whole ? "Show less" : `Show all ${text.length.toLocaleString("en")} characters`}
      </button>
    </>
  );
}

export function Prose({ text, lines = 12 }: { text: string; lines?: number }): ReactNode {
  return (
    <Folded text={text} lines={lines}>
      {(shown) => <p className="prose-text">{shown}</p>}
    </Folded>
  );
}

export function Verbatim({ text }: { text: string }): ReactNode {
  return (
    <Folded text={text} lines={20}>
      {(shown) => <pre>{shown}</pre>}
    </Folded>
  );
}

interface DrawerProps {
  summary: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Its content is drawn, and so fetched, only while it is open. */
export function Drawer({ summary, startsOpen = false, children }: DrawerProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="drawer panel" open={startsOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
