/** The part of the load that comes by webhook, and its audit. */
import { Webhook } from "standardwebhooks";
import { index } from "./rows.ts";

const secret = `whsec_${Buffer.from("dummy-secret-of-the-crash-test").toString("base64")}`;
const listener = { on: "webhook.load", prompt: "Work.", access_profile: "standard" };

export const webhooks = { load: { kind: "standard", secret, fields: { serial: "serial", wanted: "wanted" } } };
export const declared = [
  { ...listener, name: "each", when: ["wanted == yes"], mode: "parallel" },
  { ...listener, name: "debounced", debounce_seconds: 1 },
];

const isWanted = (serial) => serial % 2 === 0;

/** False if no answer came, or the database was away. The delivery may have been stored all the same. */
export async function deliver(url, serial) {
  const body = JSON.stringify({ serial, wanted: isWanted(serial) ? "yes" : "no" });
  const [id, now] = [`delivery-${serial}`, new Date()];
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(secret).sign(id, now, body),
  };
  const response = await fetch(`${url}/hooks/load`, { method: "POST", headers, body }).catch(() => undefined);
  await response?.body?.cancel().catch(() => {});
  if (response && ![200, 503].includes(response.status)) throw new Error(`${id} got ${response.status}.`);
  return response?.status === 200;
}

export function* auditDeliveries({ events, decisions, tasks, runs }, { deliveries }) {
  const stored = events
    .filter(({ type }) => type === listener.on)
    .map((event) => ({ ...event, serial: Number(JSON.parse(event.payload).serial) }));
  const [eventsOf, decisionsOf] = [index(stored, "serial"), index(decisions, "event_id")];
  for (const serial of new Set([...deliveries, ...stored.map(({ serial }) => serial)])) {
    if (eventsOf(serial).length !== 1) yield `delivery ${serial} is ${eventsOf(serial).length} events`;
  }
  /** A run lists only its newest events. The older ones that it counts are those whose decisions name it. */
  function eventsIn({ id, event_ids, unlisted_events }) {
    const listed = JSON.parse(event_ids);
    if (!unlisted_events) return listed;
    const named = decisions.filter(({ run_id, event_id }) => run_id === id && !listed.includes(event_id));
    return [...named.slice(0, unlisted_events).map(({ event_id }) => event_id), ...listed];
  }
  for (const { name, when } of declared) {
    const task = tasks.find(({ declared_name }) => declared_name === name);
    const carried = runs
      .filter(({ task_id }) => task_id === task.id)
      .flatMap((run) => eventsIn(run).map((event_id) => ({ event_id, run_id: run.id })));
    const runsOf = index(carried, "event_id");
    for (const { id, serial } of stored) {
      const made = decisionsOf(id).filter(({ task_id }) => task_id === task.id);
      if (made.length !== 1) yield `${id} has ${made.length} decisions for ${name}`;
      const matches = !when || isWanted(serial) ? 1 : 0;
      if (made[0]?.fired !== matches) yield `${id} was decided wrongly for ${name}`;
      if (runsOf(id).length !== matches) yield `${id} is in ${runsOf(id).length} runs of ${name}`;
      if (made[0]?.run_id !== (runsOf(id)[0]?.run_id ?? null)) yield `${id} names the wrong run of ${name}`;
    }
  }
}
