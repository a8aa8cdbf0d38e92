import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { DEMO_MODEL } from "../../../src/providers/demo.ts";
import { ShortForm } from "../account/parts.tsx";
import { useChange, useRead } from "../api/queries.ts";
import { Choices } from "../ui/filter.tsx";
import { Text, useTyped } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { Findings } from "./findings.tsx";

const KEYS = {
  Anthropic: "ANTHROPIC_API_KEY",
  OpenAI: "OPENAI_API_KEY",
  Google: "GOOGLE_GENERATIVE_AI_API_KEY",
};
const SOURCES = ["Anthropic", "OpenAI", "Google", "Ollama"] as const;
const OLLAMA = "model: home/qwen3\nproviders:\n  home: {kind: ollama}";

/** Only the config and the environment hold keys, so the page can only say what to put there. */
export function ConnectModel(): ReactNode {
  const [source, setSource] = useState<(typeof SOURCES)[number]>("Anthropic");
  if (useRead("list_task_options", {}).data?.default_model !== DEMO_MODEL) return null;
  return (
    <Section title="Connect a real model">
      <div className="panel padded stack">
        <Choices label="Provider" options={SOURCES} value={source} onChange={(one) => setSource(one)} />
        {source === "Ollama" ? (
          <>
            <p>
              Put this in rouse.yaml, with a model that <code>ollama list</code> names. <code>rouse init</code> makes
              that file.
            </p>
            <pre>{OLLAMA}</pre>
            <p>
              Then <Link href="/admin?tab=server">reload</Link>, and test the model here.
            </p>
          </>
        ) : (
          <>
            <p>Stop Rouse, and start it again with your key:</p>
            <pre>{`export ${KEYS[source]}=…\nrouse serve`}</pre>
            <p>Then test the model here.</p>
          </>
        )}
        <p className="small muted">
          Any other provider goes under <code>providers</code> in rouse.yaml.
        </p>
      </div>
    </Section>
  );
}

export function ModelTest(): ReactNode {
  const options = useRead("list_task_options", {}).data;
  const test = useChange("test_model");
  const form = useTyped({ model: "" }, test);
  return (
    <Section title="Model test">
      <ShortForm
        action="Test the model"
        change={test}
        onSubmit={() => test.mutate({ model: form.values.model.trim() || undefined })}
      >
        <Text
          form={form}
          name="model"
          label="Model"
          placeholder={options?.default_model}
          suggestions={options?.models}
          hint="It holds a tiny real conversation, which is paid for like any other. Leave it empty for the server's model."
          code
        />
      </ShortForm>
      {test.data && <Findings checks={test.data.checks} />}
    </Section>
  );
}
