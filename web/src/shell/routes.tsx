/** Every page's address. The server answers the same first segments, in `src/http/web.ts`. */
import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { Today } from "../today/today.tsx";
import { NoSuchPage } from "./no-such-page.tsx";

const Tasks = lazy(() => import("../tasks/routes.tsx"));
const Runs = lazy(() => import("../runs/routes.tsx"));
const Chat = lazy(() => import("../chat/routes.tsx"));
const Approvals = lazy(() => import("../approvals/routes.tsx"));
const Questions = lazy(() => import("../questions/routes.tsx"));
const Events = lazy(() => import("../events/routes.tsx"));
const Goals = lazy(() => import("../goals/routes.tsx"));
const Knowledge = lazy(() => import("../knowledge/routes.tsx"));
const Spend = lazy(() => import("../spend/routes.tsx"));
const Account = lazy(() => import("../account/account-page.tsx"));
const Admin = lazy(() => import("../admin/admin-page.tsx"));

export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Today} />
      <Route path="/tasks/*?" component={Tasks} />
      <Route path="/runs/*?" component={Runs} />
      <Route path="/chat/*?" component={Chat} />
      <Route path="/approvals/*?" component={Approvals} />
      <Route path="/questions" component={Questions} />
      <Route path="/events/*?" component={Events} />
      <Route path="/goals/*?" component={Goals} />
      <Route path="/knowledge/*?" component={Knowledge} />
      <Route path="/spend/*?" component={Spend} />
      <Route path="/account" component={Account} />
      <Route path="/admin" component={Admin} />
      <Route component={NoSuchPage} />
    </Switch>
  );
}
