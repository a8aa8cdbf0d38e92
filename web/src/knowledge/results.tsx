import { Fragment, type ReactNode } from "react";
import { fold } from "../../../src/base/text.ts";
import { useRead } from "../api/queries.ts";
import { Row, Rows } from "../ui/list.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { documentAddress, inputOf } from "./addresses.ts";
import { counted } from "./bases.ts";

const WORD = /([\p{L}\p{N}\p{M}]+)/u;

export function Results({ kb, query }: { kb: string | undefined; query: string }): ReactNode {
  const search = useRead("kb_search", { ...inputOf(kb), query, limit: 50 }, { keep: true });
  return (
    <Loaded query={search}>
      {({ items, note }) => (
        <div className="stack paths">
          <p className={items.length > 0 ? "small muted" : "unseen"} role="status">
            {/* There is no limit to raise here. */}
            {(items.length > 0 && note?.replace(", or raise limit", "")) ||
              `${counted(items.length, "document")} found`}
          </p>
          {items.length === 0 ? (
            <Empty title="Nothing found">Search finds whole words, and only in this base.</Empty>
          ) : (
            <Rows>
              {items.map(({ path, snippet, offset }) => (
                <Row
                  key={path}
                  href={`${documentAddress(kb, path)}${offset > 0 ? `&at=${offset}` : ""}`}
                  title={path}
                  detail={<Marked text={snippet} query={query} />}
                />
              ))}
            </Rows>
          )}
        </div>
      )}
    </Loaded>
  );
}

/** Marks the words that were typed, and longer forms of them. The server matches more forms than these. */
function Marked({ text, query }: { text: string; query: string }): ReactNode {
  const typed = query.split(WORD).flatMap((word, index) => (index % 2 === 1 ? fold(word) : []));
  const matches = (word: string): boolean =>
    typed.some((one) => word === one || (one.length > 3 && word.startsWith(one)));
  return text
    .split(WORD)
    .map((piece, index) => <Fragment key={index}>{matches(fold(piece)) ? <mark>{piece}</mark> : piece}</Fragment>);
}
