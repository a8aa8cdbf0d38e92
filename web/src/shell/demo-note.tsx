import type { ReactNode } from "react";
import { Link } from "wouter";
import { DEMO_MODEL } from "../../../src/providers/demo.ts";
import { useRead } from "../api/queries.ts";

export function DemoNote(): ReactNode {
  const options = useRead("list_task_options", {});
  const admin = useRead("get_me", {}).data?.admin;
  if (options.data?.default_model !== DEMO_MODEL) return null;
  return (
    <p className="note demo">
      {DEMO_MODEL} is a scripted stand-in, not a language model.{" "}
      {admin ? <Link href="/admin?tab=model">Connect a real model</Link> : "An admin can connect a real one."}
    </p>
  );
}
