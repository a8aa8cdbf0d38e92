/** Writing a task as the file that `task-file.ts` reads. The web app loads this too. */
import { stringify } from "yaml";
import { DEFAULT_MODES, type TaskKind } from "../../vocabulary.ts";
import { fields } from "./fields.ts";

/** What the reading of YAML would change, or an editor would not show. */
const UNSEEN = /[\r\u007f-\u00a0\u2028\u2029\ufeff]/g;

/** `task` is as the API shows it. A field that is not set is left out. */
export function writeTaskFile(task: Record<string, unknown> & { kind: TaskKind }): string {
  const set = fields.filter(({ name, unset }) => {
    const usual = name === "mode" ? DEFAULT_MODES[task.kind] : unset;
    return name !== "prompt" && JSON.stringify(task[name] ?? usual) !== JSON.stringify(usual);
  });
  const front = {
    title: task.title,
    ...Object.fromEntries(set.map(({ name }) => [name, task[name]])),
    team: task.team ?? undefined,
  };
  const entries = Object.entries(front).map(([key, value]) => {
    if (value === undefined) return "";
    const yaml = stringify({ [key]: value }, { lineWidth: 0 });
    if (yaml.search(UNSEEN) < 0) return yaml;
    const escaped = (unseen: string): string => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return `${key}: ${JSON.stringify(value).replace(UNSEEN, escaped)}\n`;
  });
  return `---\n${entries.join("")}---\n${String(task.prompt).trimEnd()}\n`;
}
