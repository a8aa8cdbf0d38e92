import { expect, test } from "vitest";
import { preview } from "./preview.ts";

test.each([
  ["## Result\r\n\r\n- **3** pods are _ready_\r\n- [x] ~~old~~ done\r\n", "Result 3 pods are ready old done"],
  [
    "> See [the log](https://example.com/a_(b)) and ![a chart](c.png), <https://example.com>",
    "See the log and a chart, https://example.com",
  ],
  ["| Name | State |\n|---|:-:|\n| web | up |\n\n---\nEnd", "Name · State web · up End"],
  ["Run `rm *.log *.tmp` in `__init__`:\n```sh\nls\n```", "Run rm *.log *.tmp in __init__: ls"],
  ["2 * 3 * 4 in snake_case_name, #12, 5\\*, -1", "2 * 3 * 4 in snake_case_name, #12, 5*, -1"],
  ["**Cut in the [middle](https://exam", "Cut in the middle"],
])("the preview of %j is plain text", (markdown, plain) => {
  expect(preview(markdown)).toBe(plain);
});
