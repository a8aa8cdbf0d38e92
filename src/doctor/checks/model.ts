/** Whether the default model passes its test. */

import { testModel } from "../../engine/models/test-model.ts";
import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import type { OwnCheck, Subject } from "../check.ts";

const ADVICE: [fault: RegExp, advice: string][] = [
  [/The proxy |_proxy /i, "Check HTTPS_PROXY and HTTP_PROXY, or add the provider's host to NO_PROXY."],
  [/HTTP 40[13]|api.key/i, "Check the provider's key, and that its account may use this model."],
  [/HTTP (402|429)/, "Check the account's credit and rate limits at the provider."],
  [/HTTP 404/, "Check the model's name, and the provider's base_url."],
  [/HTTP 5\d\d/, "The fault is the provider's. Try again later."],
  [/No answer from/, "Check that the provider's base_url is right, and that its server is running."],
];

export function modelCheck(subject: Subject): OwnCheck {
  const id = subject.config.model;
  return {
    name: "model",
    reads: ["model", "providers"],
    // A local server may first have to load the model.
    seconds: 240,
    async run(signal) {
      if (id === DEMO_MODEL) return { ok: true, detail: DEMO_NOTE };
      const { checks } = await testModel(subject, { id, tools: await subject.ownTools(), signal });
      const faults = checks.flatMap(({ ok, detail }) => (ok ? [] : detail)).join("\n");
      if (!faults) return { ok: true, detail: `${id} calls tools, and answers.` };
      const advice = ADVICE.find(([fault]) => fault.test(faults))?.[1];
      return {
        ok: false,
        detail: `${id} failed: ${faults}`,
        advice: advice ?? "Check model, and its provider's settings, in rouse.yaml.",
      };
    },
  };
}
