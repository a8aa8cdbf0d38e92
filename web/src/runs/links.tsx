/** What a run made on a forge. */
import type { ReactNode } from "react";
import { LINK_WORDS } from "../../../src/engine/runs/link-text.ts";
import type { Run } from "../api/client.ts";

export function Links({ run }: { run: Run }): ReactNode {
  return run.links.map(({ kind, url }) => (
    <p key={url} className="prose-text">
      {LINK_WORDS[kind]}:{" "}
      <a href={/^https?:\/\//.test(url) ? url : undefined} target="_blank" rel="noreferrer">
        {url}
      </a>
    </p>
  ));
}
