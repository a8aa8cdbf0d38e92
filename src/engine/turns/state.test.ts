import { expect, test } from "vitest";
import { beforeStart, transition } from "./state.ts";

const MOVES = {
  unblock: { type: "unblock" },
  claim: { type: "claim", job: "j" },
  hand_back: { type: "hand_back", job: "j" },
  wait: { type: "wait", kind: "approval", id: "a" },
  wake: { type: "wake", id: "a", job: "j" },
  end: { type: "end" },
};
const after = (...names) => names.reduce((state, name) => transition(state, MOVES[name]), beforeStart("blocked"));
const waysFrom = (state) =>
  Object.entries(MOVES).flatMap(([name, move]) =>
    transition(state, move) ? `${name}: ${transition(state, move).status}` : [],
  );

test("the diagram has these arrows, and no others", () => {
  expect(waysFrom(after())).toEqual(["unblock: queued", "end: ended"]);
  expect(waysFrom(after("unblock"))).toEqual(["claim: working", "end: ended"]);
  expect(waysFrom(after("unblock", "claim"))).toEqual([
    "claim: working",
    "hand_back: queued",
    "wait: waiting",
    "end: ended",
  ]);
  expect(waysFrom(after("unblock", "claim", "wait"))).toEqual(["wake: queued", "end: ended"]);
  expect(waysFrom(after("unblock", "claim", "wait", "end"))).toEqual([]);
});

test("a leftover job claims nothing, and another wait's end wakes nothing", () => {
  expect(transition(after("unblock", "claim", "hand_back"), { type: "claim", job: "old" })).toBeUndefined();
  expect(transition(after("unblock", "claim", "wait"), { type: "wake", id: "old", job: "j" })).toBeUndefined();
});

test("each move shuts out the worker before it, and only a second claim counts as a crash", () => {
  const life = ["unblock", "claim", "hand_back", "claim", "wait", "wake", "claim", "claim", "end"];
  const states = life.map((_, at) => after(...life.slice(0, at + 1)));
  expect(states.map(({ attempt }) => attempt)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(states.map(({ crashes }) => crashes)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1]);
});
