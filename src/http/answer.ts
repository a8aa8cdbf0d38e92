/** A large answer stays in memory until its client has read it, so those that are not read have to make way. */
import type { ServerResponse } from "node:http";
import { ORDINARY, type Place, Room } from "./room.ts";

const room = new Room();
const places = new WeakMap<ServerResponse, Place>();

export function holdAnswer(outgoing: ServerResponse, userId: string, bytes: number): void {
  if (bytes < ORDINARY || outgoing.destroyed) return;
  let place = places.get(outgoing);
  if (!place) {
    places.set(outgoing, (place = room.enter(userId, () => outgoing.destroy())));
    outgoing.once("close", place.leave);
  }
  place.take(bytes);
}
