import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { idIn } from "../ui/address.ts";
import { NewGoal } from "./goal-form.tsx";
import { GoalList } from "./goal-list.tsx";
import { GoalPage } from "./goal-page.tsx";
import "./goals.css";

export default function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/goals" component={GoalList} />
      <Route path="/goals/new" component={NewGoal} />
      <Route path="/goals/*">{(params) => <GoalPage id={idIn(params)} />}</Route>
    </Switch>
  );
}
