import type { ReactNode } from "react";
import { DEMO_MODEL, DEMO_NOTE } from "../../../src/providers/demo.ts";
import { useRead } from "../api/queries.ts";

export function DemoNote(): ReactNode {
  const options = useRead("list_task_options", {});
  return options.data?.default_model === DEMO_MODEL && <p className="note demo">{DEMO_NOTE}</p>;
}
