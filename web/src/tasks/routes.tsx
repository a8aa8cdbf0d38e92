import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { idIn } from "../ui/address.ts";
import { EditTask, NewTask } from "./form/pages.tsx";
import { TaskList } from "./task-list.tsx";
import { TaskPage } from "./task-page.tsx";
import "./tasks.css";

export default function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/tasks" component={TaskList} />
      <Route path="/tasks/new" component={NewTask} />
      <Route path="/tasks/:id/edit">{({ id }) => <EditTask key={id} id={id} />}</Route>
      <Route path="/tasks/*">{(params) => <TaskPage key={params["*"]} id={idIn(params)} />}</Route>
    </Switch>
  );
}
