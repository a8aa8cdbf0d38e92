/** Whether the default model answers. */
import { Models } from "../../agent/models/models.ts";
import { DEMO_MODEL, DEMO_NOTE } from "../../base/demo.ts";
import type { OwnCheck, Subject } from "../check.ts";

/** A model that reasons needs some room before its one word. */
const ANSWER_TOKENS = 2000;

const ADVICE: [fault: RegExp, advice: string][] = [
  [/The proxy |_proxy /i, "Check HTTPS_PROXY and HTTP_PROXY, or add the provider's host to NO_PROXY."],
  [/HTTP 40[13]|api.key/i, "Check the provider's key, and that its account may use this model."],
  [/HTTP (402|429)/, "Check the account's credit and rate limits at the provider."],
  [/HTTP 404/, "Check the model's name, and the provider's base_url."],
  [/HTTP 5\d\d/, "The fault is the provider's. Try again later."],
  [/No answer from/, "Check that the provider's base_url is right, and that its server is running."],
];

export function modelCheck({ config, clock }: Subject): OwnCheck {
  return {
    name: "model",
    reads: ["model", "providers"],
    // A local server may first have to load the model.
    seconds: 90,
    async run(signal) {
      const result = await new Models(config, clock).get(config.model).call({
        system: "This is a test of the connection.",
        messages: [{ role: "user", text: "Reply with the word OK." }],
        tools: [],
        maxOutputTokens: ANSWER_TOKENS,
        signal,
      });
      if (result.ok) return { ok: true, detail: config.model === DEMO_MODEL ? DEMO_NOTE : `${config.model} answers.` };
      const advice = ADVICE.find(([fault]) => fault.test(result.error))?.[1];
      const detail = `${config.model} failed: ${result.error}`;
      return { ok: false, detail, advice: advice ?? "Check model, and its provider's settings, in rouse.yaml." };
    },
  };
}
