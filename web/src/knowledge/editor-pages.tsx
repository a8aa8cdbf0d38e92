import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client } from "../api/client.ts";
import { Page } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { documentAddress, inputOf } from "./addresses.ts";
import { backTo } from "./bases.ts";
import { Editor } from "./editor.tsx";

export function NewBase(): ReactNode {
  const back = { href: "/knowledge", label: "Knowledge" };
  return (
    <Page title="New shared base" back={back} about="It begins with its first document. Everyone here can read it.">
      <Editor kb="" discard={back.href} />
    </Page>
  );
}

export function NewDocument({ kb }: { kb: string | undefined }): ReactNode {
  const back = backTo(kb);
  return (
    <Page title="New document" back={back}>
      <Editor kb={kb} discard={back.href} />
    </Page>
  );
}

export function EditDocument({ kb, path }: { kb: string | undefined; path: string }): ReactNode {
  const back = { href: documentAddress(kb, path), label: "Document" };
  // Read once for each visit: the text and its version must be fresh, and then stay as they were opened.
  const query = useQuery({
    queryKey: ["editing", kb, path],
    queryFn: ({ signal }) => client.call("kb_read", { ...inputOf(kb), path }, { signal }),
    staleTime: "static",
    refetchInterval: false,
    gcTime: 0,
  });
  return (
    <Page title="Edit document" back={back} about={path}>
      <Loaded query={query}>
        {(opened) =>
          opened.next_offset === null ? (
            <Editor kb={kb} opened={opened} discard={back.href} />
          ) : (
            <Empty title="This document is too long to edit here">Change its file, and ingest the folder again.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
