/** Alerts about other people's tasks link here. */
import type { ReactNode } from "react";
import { useRead } from "../api/queries.ts";
import { Choices, useFilter } from "../ui/filter.tsx";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Channels, Deliveries } from "./connections.tsx";
import { Doctor } from "./doctor.tsx";
import { ConnectModel, ModelTest } from "./model.tsx";
import { Teams, Users } from "./people.tsx";
import { Reload } from "./reload.tsx";
import { Trouble } from "./trouble.tsx";

const TABS = {
  trouble: [Trouble],
  people: [Users, Teams],
  connections: [Channels, Deliveries],
  model: [ConnectModel, ModelTest],
  server: [Doctor, Reload],
};
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export default function AdminPage(): ReactNode {
  const [tab = "trouble", setTab] = useFilter("tab", NAMES);
  return (
    <Page title="Admin">
      <Loaded query={useRead("get_me", {})}>
        {({ admin }) =>
          admin ? (
            <>
              <Choices label="Part" options={NAMES} value={tab} onChange={setTab} />
              <div key={tab} className="columns">
                {TABS[tab].map((Part, index) => (
                  <Part key={index} />
                ))}
              </div>
            </>
          ) : (
            <Empty title="This page is for admins" />
          )
        }
      </Loaded>
    </Page>
  );
}
