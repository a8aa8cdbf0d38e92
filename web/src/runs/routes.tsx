import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { idIn } from "../ui/address.ts";
import { RunList } from "./run-list.tsx";
import { RunPage } from "./run-page.tsx";
import "./runs.css";

export default function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/runs" component={RunList} />
      <Route path="/runs/*">{(params) => <RunPage id={idIn(params)} />}</Route>
    </Switch>
  );
}
