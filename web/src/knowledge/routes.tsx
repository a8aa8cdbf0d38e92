import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { NoSuchPage } from "../shell/no-such-page.tsx";
import { useFilter } from "../ui/filter.tsx";
import { kbIn } from "./addresses.ts";
import { BaseList } from "./base-list.tsx";
import { BasePage } from "./base-page.tsx";
import { DocumentPage } from "./document-page.tsx";
import { EditDocument, NewBase, NewDocument } from "./editor-pages.tsx";
import "./knowledge.css";

export default function Routes(): ReactNode {
  const [path = ""] = useFilter("path");
  return (
    <Switch>
      <Route path="/knowledge" component={BaseList} />
      <Route path="/knowledge/~new" component={NewBase} />
      <Route path="/knowledge/:base">{({ base }) => <BasePage kb={kbIn(base)} />}</Route>
      <Route path="/knowledge/:base/new">{({ base }) => <NewDocument kb={kbIn(base)} />}</Route>
      <Route path="/knowledge/:base/read">
        {({ base }) => <DocumentPage key={path} kb={kbIn(base)} path={path} />}
      </Route>
      <Route path="/knowledge/:base/edit">
        {({ base }) => <EditDocument key={path} kb={kbIn(base)} path={path} />}
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
