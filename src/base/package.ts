/** Where Rouse's own package is. This file lies two folders deep in the source, in the library and in the bundle alike. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const PACKAGE_FOLDER: string = fileURLToPath(new URL("../..", import.meta.url));

export const { version: VERSION, description: DESCRIPTION }: Record<"version" | "description", string> = createRequire(
  import.meta.url,
)("../../package.json");
