/** The tool `open_pull_request`: take the diff, verify it, store it, ask about it, and only then push it. */
import { z } from "zod";
import type { Pause } from "../../agent/ending.ts";
import { toolSchema } from "../../agent/tool-schema.ts";
import type { ToolResult } from "../../agent/types.ts";
import { RouseError } from "../../base/errors.ts";
import { parseInput } from "../../base/input/parse.ts";
import { ForgeDown } from "../../forges/forge.ts";
import { GitError } from "../../git/git.ts";
import { accessTo } from "../access/gate.ts";
import { allowsRepo, notAmongRepos } from "../access/repos.ts";
import { addLink } from "../runs/links.ts";
import type { Run } from "../runs/runs.ts";
import { setCallState } from "../turns/calls.ts";
import { TurnLost } from "../turns/turns.ts";
import { endWork } from "../work/end.ts";
import type { Tool, ToolContext } from "../work/tool.ts";
import { onForge } from "../work/waits/forge.ts";
import type { Work } from "../work/work.ts";
import {
  type Draft,
  draftOf,
  type Proposal,
  patienceFor,
  proposalOf,
  saveProposal,
  touchesCi,
  whyNotOnBase,
} from "./proposals.ts";
import { publish } from "./publish.ts";
import { type Repo, repoNamed, runOf, withChangeOf } from "./repo.ts";
import { verify } from "./verify.ts";

const NAME = "open_pull_request";

const input = z.strictObject({
  title: z
    .string()
    .trim()
    .max(200)
    .regex(/^[^\p{Cc}]+$/u, { error: "must be one line of text" }),
  body: z.string().max(50_000).default("").describe("Markdown: what changed, and why"),
  draft: z.boolean().optional(),
});
const parameters = toolSchema(input);

interface Call {
  work: Work;
  repo: Repo;
  run: Run;
  given: z.output<typeof input>;
  context: ToolContext;
}

export async function openPullRequestTool(work: Work): Promise<Tool | undefined> {
  if (work.claim.turn.repo === null) return undefined;
  return {
    name: NAME,
    description:
      "Proposes all your changes to the workspace, committed or not, as a pull request. It updates this task's open one, if there is one.",
    parameters,
    readOnly: false,
    resumable: true,
    asksItself: true,
    preview: (raw, context) =>
      withCall(work, raw, context, async (call) => {
        const draft = await onForge(work, () => verifiedDraft(call));
        return typeof draft === "object" && "diff" in draft ? { diff: draft.diff } : draft;
      }),
    run: (raw, context) => withCall(work, raw, context, carryOut),
  };
}

async function withCall<T>(
  work: Work,
  raw: unknown,
  context: ToolContext,
  use: (call: Call) => Promise<T>,
): Promise<T | ToolResult> {
  const given = parseInput(input, raw);
  const run = await runOf(work);
  const name = run.repo ?? "";
  if (run.from_fork)
    throw new RouseError("forbidden", "This checkout holds a fork's code, from which nothing can be proposed.");
  if (!allowsRepo(work.profile, name)) throw new RouseError("forbidden", notAmongRepos(work.profile, name));
  try {
    return await use({ work, repo: repoNamed(work, name), run, given, context });
  } catch (error) {
    if (error instanceof GitError || error instanceof ForgeDown) return { text: error.message, isError: true };
    throw error;
  }
}

async function carryOut(call: Call): Promise<ToolResult | Pause> {
  const { work, repo, run, given, context } = call;
  const stored = await work.claim.read((db) => proposalOf(db, context.call));
  // From here on the workspace is not read again, whatever has become of it.
  const isCleared = stored && (stored.id === context.resumed || stored.branch !== null);
  const proposal = isCleared ? stored : await onForge(work, () => propose(call));
  if (typeof proposal === "string" || "text" in proposal) return proposal;

  const fields = {
    title: repo.forge.inert(given.title),
    body: repo.forge.inert(given.body),
    draft: given.draft ?? false,
  };
  const patience = context.resumed ? patienceFor(work.core) : undefined;
  const published = await onForge(work, () => publish({ work, repo, run, proposal }, fields), patience);
  if (published === "parked") return published;
  const { pull, isNew } = published;
  await work.claim.write((tx) => addLink(tx, run.id, { kind: "pull_request", url: pull.url }));
  return { text: `${isNew ? "Opened" : "Updated"} pull request ${pull.number}: ${pull.url}` };
}

async function verifiedDraft({ work, repo, run, given, context }: Call): Promise<Draft | ToolResult | Pause> {
  const { core, claim } = work;
  // It refuses a call that was meant for a workspace which has since been lost.
  await context.workspace();
  const draft = await withChangeOf(work, async (change, mirror) => {
    // A replay's branch may be long gone.
    const refusal = run.replay_of === null && (await whyNotOnBase(mirror, run));
    if (refusal) throw refusal;
    return draftOf(work, repo, run, change, repo.forge.inert(given.title));
  });
  const verdict = await verify(work, draft.tree);
  if (typeof verdict === "string") return verdict;
  if (verdict && "objection" in verdict) return { text: `Nothing was proposed. ${verdict.objection}`, isError: true };
  if (verdict) {
    const ending = verdict.status === "failed" ? { ...verdict, error: core.redact(verdict.error) } : verdict;
    await claim.save((tx) =>
      setCallState(tx, { ...claim.turn, conversation_id: context.call.conversationId }, context.call.id, "waiting"),
    );
    await claim.write((tx) => endWork(core, tx, claim.turn, ending, claim.turn.attempt));
    throw new TurnLost();
  }
  return draft;
}

async function propose(call: Call): Promise<Proposal | ToolResult | Pause> {
  const { work, repo, run, given, context } = call;
  const draft = await verifiedDraft(call);
  if (typeof draft === "string" || "text" in draft) return draft;
  const proposal = await saveProposal(work, run, context.call, draft);
  const inCi = touchesCi(draft.diff);
  if (inCi || accessTo(work.profile, NAME) === "ask") {
    const warning = inCi ? " It changes CI definitions, which the forge runs with the repository's secrets." : "";
    context.requireApproval({
      key: `proposal:${proposal.id}`,
      reason: `It wants to propose this change to ${repo.name}, for the branch ${run.branch}.${warning}`,
      repeatable: false,
      step: { arguments: given, saved: proposal.id, diff: draft.diff },
    });
  }
  return proposal;
}
