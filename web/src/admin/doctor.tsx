import type { ReactNode } from "react";
import { Link } from "wouter";
import { ShortForm } from "../account/parts.tsx";
import { useChange } from "../api/queries.ts";
import { Section } from "../ui/page.tsx";
import { Findings, Warnings } from "./findings.tsx";

export function Doctor(): ReactNode {
  const doctor = useChange("admin_doctor");
  return (
    <Section title="Doctor">
      <ShortForm action="Run the checks" change={doctor} onSubmit={() => doctor.mutate({})}>
        <p>
          It tries the config, the database, the sandbox and each service that Rouse talks to, and changes nothing. The
          model has <Link href="/admin?tab=model">a test of its own</Link>.
        </p>
      </ShortForm>
      {doctor.data && <Findings checks={doctor.data.checks} />}
      <Warnings warnings={doctor.data?.warnings ?? []} />
    </Section>
  );
}
