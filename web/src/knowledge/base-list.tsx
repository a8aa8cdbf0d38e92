import { Lock, Plus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useTeams } from "../account/teams.ts";
import { Row, Rows } from "../ui/list.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Relative } from "../ui/time.tsx";
import { baseAddress, kbOf } from "./addresses.ts";
import { type Base, counted, titleOf, useBase, useBases } from "./bases.ts";
import { ingestInWords } from "./ingest.tsx";

export function BaseList(): ReactNode {
  const teams = useTeams().data ?? [];
  return (
    <Page
      title="Knowledge"
      about="Documents that you and your agents can search."
      actions={
        <Link className="button" href="/knowledge/~new">
          <Plus aria-hidden /> New shared base
        </Link>
      }
    >
      <Loaded query={useBases()}>
        {(bases) => (
          <div className="page roomy">
            <Section title="Private">
              <Rows>
                <BaseRow
                  base={bases.find(({ name }) => name === null)}
                  detail="What your tasks remember, and your goals find"
                />
                {teams.map(({ name }) => (
                  <TeamRow key={name} kb={kbOf(name)} />
                ))}
              </Rows>
            </Section>
            <Shared bases={bases.filter(({ name }) => name !== null)} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Shared({ bases }: { bases: Base[] }): ReactNode {
  const detailOf = ({ ingest, writable }: Base): string =>
    ingest ? ingestInWords(ingest) : writable ? "You can change it" : "You can read it";
  return (
    <Section title="Shared">
      {bases.length > 0 ? (
        <Rows>
          {bases.map((base) => (
            <BaseRow key={base.name} kb={base.name ?? undefined} base={base} detail={detailOf(base)} />
          ))}
        </Rows>
      ) : (
        <Empty title="No shared bases yet">
          Everyone here can read a shared base. Fill one from a folder with <code>rouse kb ingest handbook ./docs</code>
          , or <Link href="/knowledge/~new">write its first document</Link>.
        </Empty>
      )}
    </Section>
  );
}

function TeamRow({ kb }: { kb: string | undefined }): ReactNode {
  return <BaseRow kb={kb} base={useBase(kb).base} detail="For the team's members, tasks and goals" />;
}

function BaseRow({ kb, base, detail }: { kb?: string; base?: Base; detail: string }): ReactNode {
  return (
    <Row
      href={baseAddress(kb)}
      mark={<span className="mark quiet">{base?.name ? <Users aria-hidden /> : <Lock aria-hidden />}</span>}
      title={titleOf(kb)}
      detail={detail}
      aside={
        <>
          <span>{counted(base?.documents ?? 0, "document")}</span>
          {base && <Relative at={base.updated_at} />}
        </>
      }
    />
  );
}
