/** Format 2. Each part gives its statements for the database that it is given. */

import { type Kysely, sql } from "kysely";
import { bounds } from "./bounds.ts";
import { deleting } from "./deleting.ts";
import { dismissing } from "./dismissing.ts";
import { events } from "./events.ts";
import { files } from "./files.ts";
import { health } from "./health.ts";
import { people } from "./people.ts";
import { problems } from "./problems.ts";
import { reloads } from "./reloads.ts";
import { repos } from "./repos.ts";
import { requests } from "./requests.ts";
import { signIn } from "./sign-in.ts";
import { state } from "./state.ts";
import { teams } from "./teams.ts";
import { threads } from "./threads.ts";
import { totals } from "./totals.ts";
import { trying } from "./trying.ts";
import { turns } from "./turns.ts";
import { waits } from "./waits.ts";
import { webhooks } from "./webhooks.ts";
import { workspaces } from "./workspaces.ts";

const PARTS: ((kind: "sqlite" | "postgres") => string[])[] = [
  turns,
  waits,
  events,
  problems,
  health,
  workspaces,
  repos,
  state,
  webhooks,
  threads,
  files,
  people,
  reloads,
  signIn,
  requests,
  teams,
  deleting,
  dismissing,
  bounds,
  trying,
  totals,
];

export async function second(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  for (const statement of PARTS.flatMap((part) => part(kind))) await sql.raw(statement).execute(db);
}
