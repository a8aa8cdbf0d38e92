/** From the top-level constants in src/ whose doc comment has a line `@limit AREA: What it limits (unit)`. */
import { UNITS } from "../amounts.ts";
import { constantOf } from "../constants.ts";
import { contents, table } from "../markdown.ts";
import type { Page } from "../page.ts";
import { DOC, linesOf, readSource, sourceFiles } from "../source.ts";

const AREAS = [
  "Tasks and schedules",
  "Events and webhooks",
  "Runs",
  "Models",
  "Tools",
  "Repositories",
  "Notices and chat apps",
  "Knowledge and goals",
  "Sign-in and the API",
  "The server",
];

interface Limit {
  area: string;
  phrase: string;
  amount: string;
}

export const limits: Page = {
  file: "limits.md",
  title: "Fixed limits",
  blocks() {
    const all = sourceFiles().flatMap((file) => limitsIn(file, readSource(file)));
    const areas = AREAS.filter((name) => all.some(({ area }) => area === name));
    return [
      "These numbers are fixed in the code. The limits that you can change are [configuration keys](configuration.md) and\n" +
        "[task fields](task-fields.md). The [API operations](api.md) give the range of each argument.",
      contents(areas),
      ...areas.flatMap((name) => [
        `## ${name}`,
        table(
          ["What", "Limit"],
          all.filter(({ area }) => area === name).map(({ phrase, amount }) => [phrase, amount]),
        ),
      ]),
    ];
  },
};

export function limitsIn(file: string, source: string): Limit[] {
  const comments = source.matchAll(new RegExp(String.raw`${DOC}(?:\n(?:export )?const (\w+))?`, "g"));
  return [...comments].flatMap(([, comment = "", name]) =>
    linesOf(comment)
      .filter((line) => line.includes("@limit"))
      .map((tag) => {
        const [, area = "", phrase = "", unit = ""] = /^@limit (.+?): (.+) \((\w+)\)$/.exec(tag) ?? [];
        const refuse = (fault: string): Error => new Error(`src/${file}: "${tag}" ${fault}.`);
        const say = UNITS[unit];
        if (!name) throw refuse("must stand on a top-level constant");
        if (!say) throw refuse(`must be a line of its own that ends with a unit: ${Object.keys(UNITS).join(", ")}`);
        if (!AREAS.includes(area)) throw refuse(`must name an area: ${AREAS.join(", ")}`);
        return { area, phrase, amount: say(constantOf(file, name)) };
      }),
  );
}
