import { useCode } from "../../src/engine/chat-apps/links.ts";

/** Links an account as a bot would, for a test that has no chat app. Gives the link's id. */
export async function addLink(rouse, caller) {
  const { code } = await rouse.call("create_link_code", {}, caller);
  const heard = { account: { id: caller.userId, name: "phone" }, isPrivate: true };
  await rouse.engine.core.store.write((tx) => useCode(tx, "telegram:1", heard, code.replaceAll("-", ""), () => true));
  return (await rouse.call("list_links", {}, caller)).items[0].link_id;
}
