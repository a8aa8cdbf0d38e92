/** Small things that Rouse does in one way, for plugins to do in that way too. */
export { newId } from "../base/ids.ts";
export { verbatim } from "../base/input/coerce.ts";
export { pageFields, pageOf, readPage } from "../base/page.ts";
export { isWithin } from "../base/paths.ts";
export { cut, headline } from "../base/text.ts";
export { VERSION } from "../base/version.ts";
export { parseZone } from "../schedule/zones.ts";
