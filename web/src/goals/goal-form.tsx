import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { invalid } from "../../../src/base/errors.ts";
import { useTeams } from "../account/teams.ts";
import { client, type Goal, type InputOf, type OutputOf } from "../api/client.ts";
import { useAction, useRead } from "../api/queries.ts";
import { Access } from "../tasks/form/setting-fields.tsx";
import { usePreview } from "../tasks/timing.tsx";
import { dropDraft } from "../ui/draft.ts";
import { Select, Text, useRefusal, useTyped } from "../ui/form.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import { Time } from "../ui/time.tsx";

const DRAFT = "goal:new";
const BLANK = {
  objective: "",
  done_when: "",
  workers: "3",
  token_budget: "",
  deadline: "",
  access_profile: "",
  team: "",
};

/** Numbers go as typed: the server reads "100,000", and says what is wrong with the rest. */
async function create(values: typeof BLANK): Promise<Goal> {
  if (!values.objective.trim()) throw invalid("objective", "Say what you want done.");
  const given: Record<string, unknown> = Object.fromEntries(Object.entries(values).filter(([, text]) => text.trim()));
  const goal = await client.call("create_goal", given as InputOf<"create_goal">);
  dropDraft(DRAFT);
  return goal;
}

export function NewGoal(): ReactNode {
  const query = useRead("list_task_options", {});
  return (
    <Page title="New goal" back={{ href: "/goals", label: "Goals" }}>
      <Loaded query={query}>{(options) => <GoalForm options={options} />}</Loaded>
    </Page>
  );
}

function GoalForm({ options }: { options: OutputOf<"list_task_options"> }): ReactNode {
  const [, navigate] = useLocation();
  const save = useAction(create);
  const typed = useTyped({ ...BLANK, access_profile: options.default_profile }, save, DRAFT);
  const { team } = typed.values;
  const teams = useTeams().data ?? [];
  // A team has access profiles of its own.
  const theirs = useRead("list_task_options", { team }, { enabled: team !== "" }).data;
  const form = { ...typed, options: theirs ?? options };
  const { element, unclaimed } = useRefusal(save.error);
  const { deadline } = form.values;
  const { fires } = usePreview(deadline.trim() ? { run_at: deadline } : undefined);
  const due = fires?.next[0] && <Time at={fires.next[0]} zone={fires.timezone} />;
  return (
    <form
      ref={element}
      className="page"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(form.values, { onSuccess: ({ goal_id }) => navigate(`/goals/${goal_id}`) });
      }}
    >
      <div className="columns">
        <Section title="What you want">
          <div className="panel padded stack">
            <Text
              form={form}
              name="objective"
              label="Objective"
              hint="The agents see nothing else of what you know, so this must stand alone."
              rows={7}
            />
            <Text
              form={form}
              name="done_when"
              label="Done when"
              hint="Optional. What the judge must find, such as “every module is named in a finding”."
              rows={3}
            />
          </div>
        </Section>
        <Section title="What it may use">
          <div className="panel padded stack">
            <Text
              form={form}
              name="workers"
              label="Workers"
              hint="Up to 10 at once. They share a workspace, so use 1 where they would edit the same files."
              inputMode="numeric"
            />
            <Text
              form={form}
              name="token_budget"
              label="Token budget"
              hint="For all its runs together."
              placeholder={options.limits.default_run_token_budget?.toLocaleString("en") ?? "The default"}
              inputMode="numeric"
            />
            <Text
              form={form}
              name="deadline"
              label="Deadline"
              hint={due || "Optional. When to give up, such as “in 2h” or “tomorrow 9am”."}
            />
            {(teams.length > 0 || team) && (
              <Select
                form={form}
                name="team"
                label="Owner"
                hint="A team's members all see it, and answer its approvals."
                words={{ "": "Me", ...Object.fromEntries(teams.map(({ name }) => [name, name])) }}
              />
            )}
            <Access form={form} />
          </div>
        </Section>
      </div>
      <Problem error={unclaimed} />
      <div className="inline">
        <button type="submit" className="button primary" disabled={save.isPending}>
          Start goal
        </button>
        <Link className="button" href="/goals" onClick={() => dropDraft(DRAFT)}>
          Discard
        </Link>
      </div>
    </form>
  );
}
