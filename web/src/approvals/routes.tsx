import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { idIn } from "../ui/address.ts";
import { ApprovalList } from "./approval-list.tsx";
import { ApprovalPage } from "./approval-page.tsx";

export default function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/approvals" component={ApprovalList} />
      <Route path="/approvals/*">{(params) => <ApprovalPage id={idIn(params)} />}</Route>
    </Switch>
  );
}
