/** A change to a repository, file by file. What is folded is counted and said, and nothing is cut. */
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Diff as Table } from "react-diff-view";
import { fileLines, patchLines, visible } from "../../../src/engine/waits/approvals/text.ts";
import { type Block, type Diff, type FilePatch, readPatch } from "./patch.ts";
import "react-diff-view/style/index.css";
import "../conversation/drawer.css";
import "./diff-view.css";

/** Files that do not fit in this many lines start folded, so that the buttons below stay within reach. */
const LINES_AT_FIRST = 400;

const count = (number: number): string => number.toLocaleString("en");
const filesInWords = (number: number): string => `${count(number)} ${number === 1 ? "file" : "files"}`;

function foldedAtFirst(patches: FilePatch[]): Set<number> {
  const folded = new Set<number>();
  let room = LINES_AT_FIRST;
  for (const [index, { lines }] of patches.entries()) {
    if (lines > room) folded.add(index);
    else room -= lines;
  }
  return folded;
}

export default function DiffView({ diff }: { diff: Diff }): ReactNode {
  const { files } = diff;
  const patches = useMemo(() => readPatch(diff), [diff]);
  const [folded, setFolded] = useState(() => foldedAtFirst(patches));
  // No line may stand under the name of another file.
  if (patches.length !== files.length) return <pre>{[...fileLines(diff), "", ...patchLines(diff)].join("\n")}</pre>;

  const sum = (side: "additions" | "deletions"): number => files.reduce((all, file) => all + (file[side] ?? 0), 0);
  const unfolded = patches.reduce((all, { lines }, index) => (folded.has(index) ? all : all + lines), 0);
  const show = (index: number, open: boolean): void => {
    if (open !== folded.has(index)) return;
    setFolded((before) => new Set(open ? [...before].filter((one) => one !== index) : [...before, index]));
  };
  return (
    <div className="changes stack" data-long={unfolded > LINES_AT_FIRST}>
      <div className="inline spread">
        <p>
          {filesInWords(files.length)} changed <Counts additions={sum("additions")} deletions={sum("deletions")} />
          {folded.size > 0 && <strong> · {filesInWords(folded.size)} folded</strong>}
        </p>
        <button
          type="button"
          className="unfold"
          onClick={() => setFolded(new Set(folded.size > 0 ? [] : files.keys()))}
        >
          {folded.size > 0 ? "Unfold all" : "Fold all"}
        </button>
      </div>
      {files.map(({ path, ...counts }, index) => (
        <details
          key={path}
          className="drawer panel"
          open={!folded.has(index)}
          onToggle={({ currentTarget }) => show(index, currentTarget.open)}
        >
          <summary>
            <code>{visible(path)}</code> <Counts {...counts} />
          </summary>
          {!folded.has(index) && <Lines blocks={patches[index]?.blocks ?? []} />}
        </details>
      ))}
    </div>
  );
}

function Counts({ additions, deletions }: Record<"additions" | "deletions", number | null>): ReactNode {
  if (additions === null) return <span className="counts muted">Binary, not shown</span>;
  return (
    <span className="counts">
      <span className="good">+{count(additions)}</span> <span className="bad">−{count(deletions ?? 0)}</span>
    </span>
  );
}

const Lines = memo(function Lines({ blocks }: { blocks: Block[] }): ReactNode {
  // React then draws them in slices, and answers the keyboard in between.
  const drawn = useDeferredValue<Block[] | null>(blocks, null);
  if (!drawn) return <p aria-busy>Drawing…</p>;
  return drawn.map((block, index) =>
    typeof block === "string" ? (
      <p key={index}>{block}</p>
    ) : (
      <div key={index} className="lines" style={{ containIntrinsicHeight: `auto ${block.changes.length * 1.2}rem` }}>
        <Table viewType="unified" diffType="modify" hunks={[block]} />
      </div>
    ),
  );
});
