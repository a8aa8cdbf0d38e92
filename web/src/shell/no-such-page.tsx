import type { ReactNode } from "react";
import { Link } from "wouter";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";

export function NoSuchPage(): ReactNode {
  return (
    <Page title="No such page">
      <Empty title="There is nothing at this address">
        <Link href="/">Go to Today</Link>
      </Empty>
    </Page>
  );
}
