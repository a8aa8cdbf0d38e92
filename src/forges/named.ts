/** For the other sections of the configuration, where they name a forge. */
import { shown } from "../base/input/validate.ts";
import type { Reading } from "../config/section.ts";

/** What is wrong with the name, as the end of a sentence about its key. */
export function unknownForge(name: string, { isSound, section }: Reading): string | undefined {
  const names = Object.keys(section("forges"));
  if (!isSound("forges") || names.includes(name)) return undefined;
  const choices = names.length > 0 ? `Use ${names.join(" or ")}, or add it there.` : "Add it there.";
  return `names the forge ${shown(name)}, which is not under forges. ${choices}`;
}
