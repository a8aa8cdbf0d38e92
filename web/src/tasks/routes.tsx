import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { idIn } from "../ui/address.ts";
import { EditTask, NewTask } from "./form/pages.tsx";
import { TaskList } from "./task-list.tsx";
import { TaskPage } from "./task-page.tsx";
import { NewTrial } from "./trying/trial-form.tsx";
import { TrialPage } from "./trying/trial-page.tsx";
import "./tasks.css";

export default function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/tasks" component={TaskList} />
      <Route path="/tasks/new" component={NewTask} />
      <Route path="/tasks/:id/edit">{({ id }) => <EditTask key={id} id={id} />}</Route>
      <Route path="/tasks/:id/try">{({ id }) => <NewTrial key={id} id={id} />}</Route>
      <Route path="/tasks/:id/trials/:trial">
        {({ id, trial }) => <TrialPage key={trial} task_id={id} id={trial} />}
      </Route>
      <Route path="/tasks/*">{(params) => <TaskPage key={params["*"]} id={idIn(params)} />}</Route>
    </Switch>
  );
}
