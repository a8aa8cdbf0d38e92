/** Reads a request's body, within a limit for each, a limit for those of one user or source, and a time. */
import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { type Clock, SECOND } from "../base/clock.ts";
import { RouseError } from "../base/errors.ts";
import { Silence } from "../providers/silence.ts";
import { MEGABYTE, ORDINARY, type Place, Room } from "./room.ts";
import { takeTurn } from "./turns.ts";

/** @limit Sign-in and the API: How long a request body may stall before it gets 503 (s) */
const SILENT_SECONDS = 10;
/** What it takes to keep a piece, however short. */
const LEAST_PIECE = 256;

/** It is shared by all servers in the process, as the memory is. */
const room = new Room();
const places = new WeakMap<IncomingMessage, Place>();

export interface Upload {
  clock: Clock;
  /** The user or source whose room and turns it takes. */
  holder: string;
  megabytes: number;
}

/** It resolves when the request has its turn. */
export async function readBody({ incoming, outgoing }: HttpBindings, upload: Upload): Promise<Buffer> {
  const body = await gather(incoming, upload).catch((error: unknown) => {
    // The rest of a body that has stalled may never come.
    if (error instanceof RouseError && error.code === "unavailable") outgoing.setHeader("Connection", "close");
    throw error;
  });
  await takeTurn(upload.holder);
  return body;
}

/** Call it once the work on a request is over. */
export function releaseBody(incoming: IncomingMessage): void {
  places.get(incoming)?.leave();
}

function gather(incoming: IncomingMessage, { clock, holder, megabytes }: Upload): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const isTooLarge = (bytes: number): boolean => bytes > megabytes * MEGABYTE;
    if (isTooLarge(Number(incoming.headers["content-length"] ?? 0))) throw tooLarge(megabytes);
    if (incoming.errored) throw incoming.errored;
    const chunks: Buffer[] = [];
    let size = 0;
    const place = room.enter(holder, () => fail(noRoom()));
    places.set(incoming, place);
    const silence = new Silence(clock, SILENT_SECONDS * SECOND, () => fail(stalled()));

    function add(chunk: Buffer): void {
      size += chunk.length;
      chunks.push(chunk);
      if (!incoming.complete) silence.restart();
      if (isTooLarge(size)) fail(tooLarge(megabytes));
      else if (!place.take(Math.max(chunk.length, LEAST_PIECE)) && size > ORDINARY) fail(noRoom());
    }
    function stop(): Buffer[] {
      silence.stop();
      incoming.off("data", add).off("end", end).off("error", fail);
      return chunks.splice(0);
    }
    function end(): void {
      place.settle();
      resolve(Buffer.concat(stop()));
    }
    function fail(error: Error): void {
      stop();
      place.leave();
      reject(error);
    }

    if (!incoming.complete) silence.restart();
    incoming.on("data", add).on("end", end).on("error", fail);
  });
}

function tooLarge(megabytes: number): RouseError {
  const limit = `${megabytes} MB (${(megabytes * MEGABYTE).toLocaleString("en-US")} bytes)`;
  return new RouseError("too_large", `The request body is larger than the limit of ${limit}. Send less.`);
}

function noRoom(): RouseError {
  return new RouseError("unavailable", "Rouse is busy with other uploads. Send this one again in a moment.");
}

function stalled(): RouseError {
  return new RouseError("unavailable", `Nothing more of the request body came for ${SILENT_SECONDS} s. Send it again.`);
}
