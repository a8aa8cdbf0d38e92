import { expect } from "vitest";

export function roleOf({ system, prompt }) {
  if (system.startsWith("You judge")) return "judge";
  return /^You are (?:the|a) (planner|worker)/.exec(prompt)?.[1] ?? "other";
}

export const itemOf = ({ prompt }) => /name="your item">\n(.*)/.exec(prompt)?.[1];
export const roundOf = ({ prompt }) => Number(/in round (\d+)/.exec(prompt)?.[1]);
export const plan = (...items) => ({ text: `Here is the plan:\n${items.map((item) => `- ${item}`).join("\n")}` });

/** A script with a function for each role. Left alone, it achieves a goal with two items in one round. */
export function cast(roles = {}) {
  const all = {
    planner: () => plan("first", "second"),
    worker: (request) => ({ text: `Found ${itemOf(request)}.` }),
    judge: () => ({ text: "ACHIEVED\nAll is found." }),
    other: () => ({ text: "Done." }),
    ...roles,
  };
  return (request) => all[roleOf(request)](request);
}

export const requestsOf = (rouse, role) => rouse.model.requests.filter((request) => roleOf(request) === role);
export const startGoal = (rouse, fields = {}, caller = undefined) =>
  rouse.call("create_goal", { objective: "Find them all.", ...fields }, caller);

export async function goalWhen(rouse, { goal_id }, state, caller = undefined) {
  const read = () => rouse.call("get_goal", { goal_id }, caller);
  await expect.poll(read, { timeout: 30_000 }).toMatchObject(state);
  return read();
}

export const ended = (rouse, goal, caller = undefined) => goalWhen(rouse, goal, { phase: null }, caller);
