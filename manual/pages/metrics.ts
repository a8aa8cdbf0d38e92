/** From a real scrape. */
import { createMetrics } from "../../src/engine/admin/metrics.ts";
import { code, codes, escaped, table } from "../markdown.ts";
import type { Page } from "../page.ts";

interface Metric {
  name: string;
  help: string;
  type: string;
  values: { labels: Record<string, string | number> }[];
}

/** How the help of a metric that is read from the database ends. */
const SHARED = " The same on every node.";

export const metrics: Page = {
  file: "metrics.md",
  title: "Metrics",
  async blocks({ engine: { core, monitor } }) {
    const scraped = await createMetrics(core, monitor).getMetricsAsJSON();
    const own = (scraped as unknown as Metric[]).filter(({ name }) => name.startsWith("rouse_"));
    const tableOf = (isShared: boolean): string =>
      table(
        ["Metric", "Type", "Meaning", "Labels"],
        own
          .filter(({ help }) => help.endsWith(SHARED) === isShared)
          .map((metric) => [
            code(metric.name),
            metric.type,
            escaped(metric.help.replace(SHARED, "")),
            labelsOf(metric),
          ]),
      );
    return [
      "`GET /metrics` gives these in Prometheus's format, to an admin's token. [Operations](../operations.md) has the set-up.\n" +
        "No label holds a user, a task or a model. `example` stands for each of your webhook sources.",
      "## From the database",
      "These are the same on every machine, so combine machines with `max`.",
      tableOf(true),
      "## From one process",
      "These count what a process has done since its start, so scrape every machine and combine them with `sum`.\n" +
        "A crash or a lost database connection can cost a count, so use `rouse usage` for exact figures.",
      tableOf(false),
      "## From Node",
      "`process_*` and `nodejs_*` cover memory, CPU and the event loop. Delays and garbage collections are measured from the first scrape.",
    ];
  },
};

function labelsOf({ values }: Metric): string {
  const pairs = values.flatMap(({ labels }) => Object.entries(labels));
  const valuesOf = (label: string): unknown[] => [
    ...new Set(pairs.flatMap(([name, value]) => (name === label ? value : []))),
  ];
  return [...new Set(pairs.map(([name]) => name))]
    .map((label) => `**${label}**: ${codes(valuesOf(label))}`)
    .join("<br>");
}
