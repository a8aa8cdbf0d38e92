import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { idIn } from "../ui/address.ts";
import { EventPage } from "./event-page.tsx";
import { Ledger } from "./ledger.tsx";
import { useLiveLedger } from "./live.ts";
import { Tester } from "./tester/tester.tsx";

export default function Routes(): ReactNode {
  useLiveLedger();
  return (
    <Switch>
      <Route path="/events" component={Ledger} />
      <Route path="/events/test" component={Tester} />
      <Route path="/events/*">{(params) => <EventPage id={idIn(params)} />}</Route>
    </Switch>
  );
}
