/** Whether each channel's service takes its login. A kind that cannot tell without sending is left out. */
import { causeOf } from "../../engine/notices/attempt.ts";
import type { OwnCheck, Subject } from "../check.ts";

export function channelChecks({ config, redact }: Subject): OwnCheck[] {
  return Object.entries(config.channels).flatMap(([name, channel]): OwnCheck[] => {
    const probe = channel.behaviour.probe?.bind(channel.behaviour, channel);
    if (!probe) return [];
    const run: OwnCheck["run"] = async (signal) => {
      try {
        return await probe(signal);
      } catch (error) {
        const advice = `Check the address under channels.${name}, and that the service is up.`;
        return { ok: false, detail: `No answer: ${causeOf(error, redact)}.`, advice };
      }
    };
    return [{ name: `channel ${name}`, run }];
  });
}
