/** Operations as hooks. Nothing is patched into the cache: a change, here or on the stream, reads again what is shown. */
import {
  keepPreviousData,
  QueryClient,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { SECOND } from "../../../src/base/clock.ts";
import { hasCode } from "../../../src/base/errors.ts";
import type { Page } from "../../../src/store/page.ts";
import { client, type InputOf, type OperationName, type OutputOf } from "./client.ts";
import { holdClicks } from "./double-click.ts";

export const queries: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The stream does not carry everything, such as a task that was edited elsewhere.
      refetchInterval: 20 * SECOND,
      retry: (failures, error) => failures < 1 && hasCode(error, "unavailable"),
      // A server on this machine is there even when the browser is offline.
      networkMode: "always",
    },
    mutations: { networkMode: "always" },
  },
});

export function refresh(): Promise<void> {
  return queries.invalidateQueries();
}

export const LOOK_AGAIN: number = 2 * SECOND;

/** Reads an operation's results again on a timer, while they change in ways that the stream does not carry. */
export function useLookAgain(name: OperationName, changing: boolean): void {
  useEffect(() => {
    if (!changing) return;
    const look = (): unknown =>
      document.hidden || queries.invalidateQueries({ queryKey: [name] }, { cancelRefetch: false });
    const timer = setInterval(look, LOOK_AGAIN);
    return () => clearInterval(timer);
  }, [name, changing]);
}

interface ReadOptions {
  enabled?: boolean;
  /** Goes on showing the last result while the next input's loads. */
  keep?: boolean;
  /** Milliseconds between reads, for what the stream does not carry. */
  every?: number;
}

export function useRead<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  { enabled, keep, every }: ReadOptions = {},
): UseQueryResult<OutputOf<Name>> {
  return useQuery<OutputOf<Name>>({
    queryKey: [name, input],
    queryFn: ({ signal }) => client.call(name, input, { signal }),
    enabled,
    placeholderData: keep ? (keepPreviousData as never) : undefined,
    ...(every && { refetchInterval: every }),
  });
}

type ListName = { [Name in OperationName]: OutputOf<Name> extends Page<unknown> ? Name : never }[OperationName];
export type ItemOf<Name extends ListName> = OutputOf<Name> extends Page<infer Item> ? Item : never;
export type ListResult<Item> = UseInfiniteQueryResult<Item[]>;

export function useList<Name extends ListName>(name: Name, input: InputOf<Name>): ListResult<ItemOf<Name>> {
  return useInfiniteQuery({
    queryKey: [name, "pages", input],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam, signal }) =>
      client.call(name, Object.assign({ limit: 30, cursor: pageParam }, input), { signal }) as Promise<
        Page<ItemOf<Name>>
      >,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
  });
}

/** The one way to act: a double click is one action, and nothing is sent while the last is still on its way. */
export function useAction<Output, Input = void>(
  work: (input: Input) => Promise<Output>,
): UseMutationResult<Output, Error, Input> {
  const busy = useRef(false);
  const action = useMutation({
    mutationFn: work,
    onSettled() {
      busy.current = false;
      // Also after a refusal, which often means that the page is out of date.
      void refresh();
    },
  });
  const mutate: typeof action.mutate = (...given) => {
    holdClicks();
    if (busy.current) return;
    busy.current = true;
    action.mutate(...given);
  };
  return { ...action, mutate };
}

/** An action that is one operation. */
export function useChange<Name extends OperationName>(
  name: Name,
): UseMutationResult<OutputOf<Name>, Error, InputOf<Name>> {
  return useAction((input: InputOf<Name>) => client.call(name, input));
}
