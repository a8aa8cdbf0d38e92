// A plugin whose setup is whatever the test says it is.
import { z } from "rouse/plugin";

export const setups = new Map();

export class Probe {
  static id = "probe";
  static args = z.object({ setup: z.string(), api_key: z.string().optional() });

  constructor(args) {
    this.args = args;
  }

  setup(api) {
    return setups.get(this.args.setup)(api, this.args);
  }
}
