/** For the doctor: both tokens, the scopes, and whether the bot is in its channel. */
import type { Finding } from "../../../../base/finding.ts";
import { adviceOn, apiOf, failureOf } from "./api.ts";
import { type App, appIdIn } from "./keys.ts";

/** As in examples/slack-app-manifest.yaml. */
const SCOPES = ["chat:write", "commands", "files:write", "im:history", "im:write", "users:read"];
const SCOPES_FOR_A_CHANNEL = ["channels:history", "channels:read", "groups:history", "groups:read"];

export async function probeApp(app: App, signal: AbortSignal): Promise<Finding> {
  let token = "app_token";
  try {
    // It gives an address, and no event goes there unless it is used.
    await (await apiOf(app, signal, app.app_token)).apps.connections.open();
    token = "bot_token";
    return await probeBot(app, signal);
  } catch (error) {
    const failure = failureOf(error);
    if (!failure) throw error;
    const advice = adviceOn(error, token) || "Check the app's settings in Slack, or try again later.";
    return { ok: false, detail: failure.error.replace(/\. .*|\.?$/, "."), advice };
  }
}

async function probeBot(app: App, signal: AbortSignal): Promise<Finding> {
  const api = await apiOf(app, signal);
  const { user, team, bot_id, response_metadata } = await api.auth.test();
  const needed = app.channel ? [...SCOPES, ...SCOPES_FOR_A_CHANNEL] : SCOPES;
  const missing = needed.filter((scope) => response_metadata?.scopes?.includes(scope) === false);
  if (missing.length > 0) {
    const advice = "Add them under OAuth & Permissions in the app's settings, and install the app again.";
    return { ok: false, detail: `The app lacks these scopes: ${missing.join(", ")}.`, advice };
  }
  const [ofBot, ofToken] = [(await api.bots.info({ bot: bot_id })).bot?.app_id, appIdIn(app)];
  if (ofBot && ofToken && ofBot !== ofToken) {
    return { ok: false, detail: "bot_token and app_token are of different apps.", advice: "Copy both from one app." };
  }
  const detail = `It is @${user} in ${team}`;
  if (!app.channel) return { ok: true, detail: `${detail}, and sends direct messages.` };
  const { channel } = await api.conversations.info({ channel: app.channel });
  const name = `#${channel?.name ?? app.channel}`;
  if (channel?.is_archived) return { ok: false, detail: `${name} is archived.`, advice: "Set channel to another." };
  if (channel?.is_member !== false) return { ok: true, detail: `${detail}, and posts in ${name}.` };
  return { ok: false, detail: `The bot is not in ${name}.`, advice: `Send /invite @${user} there.` };
}
