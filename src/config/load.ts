/** Finds and reads the configuration file. */

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, RouseError } from "../base/errors.ts";
import { readYaml } from "./yaml.ts";

/** Nothing, if no file was asked for and the home has none. */
export function findConfig(
  options: { file?: string; home: string },
  blockKeys: readonly string[],
): ReturnType<typeof readYaml> | undefined {
  const file = resolve(options.file ?? join(options.home, "rouse.yaml"));
  if (options.file === undefined && !existsSync(file)) {
    const misnamed = join(options.home, "rouse.yml");
    if (existsSync(misnamed)) throw new RouseError("invalid", `Rouse reads rouse.yaml. Rename ${misnamed} to that.`);
    return undefined;
  }
  return readYaml(readText(file), file, blockKeys);
}

function readText(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    const reasons: Record<string, string> = {
      ENOENT: "there is no such file",
      EISDIR: "it is a folder",
      ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it as UTF-8",
    };
    const reason = reasons[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
    throw new RouseError("invalid", `Cannot read the configuration ${file}: ${reason}.`, { cause });
  }
}
