// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how the configuration names a variable
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { calcPrice } from "@pydantic/genai-prices";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { STARTER_CONFIG } from "../../src/cli/server/starter.ts";
import { HOSTED } from "../../src/providers/config.ts";
import { checkModel } from "../../src/providers/models.ts";
import { checkConfig, loadConfig } from "../../src/sections.ts";

const args = z.strictObject({ enabled: z.boolean().default(true), default_timezone: z.string().default("UTC") });
const plugins = [
  { module: "rouse/task-tools", aliases: ["other.name"], priority: 10, Plugin: { name: "TaskToolsPlugin", args } },
  { module: "rouse/second", priority: 20, Plugin: { name: "Second" } },
];
const defaults = {
  ...checkConfig({}, { env: {}, plugins }),
  report: expect.any(Function),
  withKinds: expect.any(Function),
};
const SECRET = "sk-s3cr3t-value";

let home = "";
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "rouse-config-"));
});
afterEach(() => rmSync(home, { recursive: true }));

function load(text, env = {}) {
  writeFileSync(join(home, "rouse.yaml"), text);
  return loadConfig({ home, env, plugins });
}

function refusal(text, env) {
  try {
    load(text, env);
  } catch (error) {
    expect(error.code).toBe("invalid");
    return error.message.replaceAll(join(home, "rouse.yaml"), "FILE");
  }
  throw new Error("The configuration was accepted.");
}

describe("the file", () => {
  test("is optional in the home folder, and required when named", () => {
    expect(loadConfig({ home, env: {}, plugins })).toEqual(defaults);
    expect(defaults).toMatchObject({ model: "demo/echo", server: { port: 7687 }, jobs: { timeout_seconds: 1800 } });
    expect(() => loadConfig({ file: join(home, "a.yaml"), home, env: {}, plugins })).toThrow(
      /a\.yaml: there is no such/,
    );
    writeFileSync(join(home, "rouse.yml"), "");
    expect(() => loadConfig({ home, env: {}, plugins })).toThrow(/Rename .*rouse\.yml/);
  });

  test.each([
    "",
    "# only ${A_COMMENT}\n",
    "---\n",
    "tasks:\nproviders:\nplugins:\n",
    "tasks: null\nmodel: null",
    "tasks:\n  default_run_token_budget:\n",
    "tasks: {daily_cost_limit_usd: null, max_event_runs_per_hour: 60, declared: []}\nwebhooks: {}\nchannels:\n",
  ])("%j gives the defaults", (text) => {
    expect(load(text)).toEqual({ ...defaults, file: join(home, "rouse.yaml") });
  });

  test.each([
    "\uFEFFjobs:\r\n  concurrency: 2\r\n",
    "jobs:\r  concurrency: 2",
    "jobs:\n\u00a0 \u00a0concurrency:\u00a02",
    "jobs:\n  concurrency:\t'2' ",
  ])("%j is read like clean text", (text) => expect(load(text).jobs.concurrency).toBe(2));

  test("reads each value as its key's type", () => {
    const config = load(`
providers:
  one: &shared {kind: OpenAI, api_key: 0123}
  two: {<<: *shared, context_window: 32_000}
tasks: {allow_agent_created: no, default_run_token_budget: null}`);
    expect(config.providers.two).toEqual({ kind: "openai", api_key: "0123", context_window: 32_000 });
    expect(config.tasks).toMatchObject({ allow_agent_created: false, default_run_token_budget: null });
  });

  test("the starter loads with no key, and so do its commented examples", () => {
    mkdirSync(join(home, "tasks"));
    expect(load(STARTER_CONFIG)).toMatchObject({ model: "demo/echo", tasks: { max_run_token_budget: 2_000_000 } });
    const uncommented = STARTER_CONFIG.replace(/^# (?=model:|providers:|channels:| )/gm, "");
    const env = { ANTHROPIC_API_KEY: "a", LOCAL_API_KEY: "b", SLACK_WEBHOOK_URL: "http://127.0.0.1:9/slack" };
    expect(load(uncommented, env)).toMatchObject({
      providers: { local: { api_key: "b" } },
      channels: { team: { url: env.SLACK_WEBHOOK_URL } },
    });
  });
});

describe("a refusal", () => {
  test("lists every problem, in order of line", () => {
    const text = `model: nowhere/x
jobs:
  timeout: 5
  concurrency: many
server: {host: "\${HOST_NAM}"}
plugins:
  - module: rouse/task-tools
    args:
      enabeld: true`;
    expect(refusal(text, { HOST_NAME: "h" }).split("\n")).toEqual([
      'FILE:1: model: The provider of "nowhere/x" is not configured. Add it under providers in rouse.yaml, with a kind and a base_url.',
      "FILE:3: Unknown name jobs.timeout. Did you mean timeout_seconds?",
      'FILE:4: jobs.concurrency must be a whole number from 1 to 1,000, or be left out; got "many". Example: 8',
      "FILE:5: server.host reads the environment variable HOST_NAM, which is unset or empty. Did you mean HOST_NAME?",
      "FILE:9: Unknown name plugins[0].args.enabeld. Did you mean enabled?",
    ]);
  });

  test.each([
    ["jobs:\n\tconcurrency: 2", "FILE:2: This line is indented with a tab"],
    ["jobs: {}\nagent: {}\njobs: {}", "FILE:3: jobs is given twice"],
    ["providers:\n  a:\n    kind: openai\n    \tapi_key: x", "FILE:4: This line is indented with a tab"],
    ["```yaml\njobs: {}\n```", "FILE:1: This line is a Markdown code fence"],
    ["jobs: {}\n---\nagent: {}", "FILE:2: A second document"],
    ["server: {host: ${H}}", "FILE:1: Inside { } or [ ], a variable needs quotes"],
    ["jobs: &a {x: *a}", "FILE:1: A value that starts with *"],
    ["- a", "FILE:1: The input must be an object of names and values; got a list"],
    [Buffer.from("\uFEFFjobs: {}", "utf16le"), "Save it as UTF-8"],
    ["model: ${M:-x}", "not of the form ${NAME}"],
    ["tasks:\n  modle:", "FILE:2: Unknown name tasks.modle"],
    ["tasks: {default_run_token_budget: 0}", "must be at least 1,000 tokens, or null. Got 0"],
    ["agent: {chat_profile: readonly}", "Did you mean read-only?"],
    ["agent:\n  auxiliary_model: openai/x", "FILE:2: agent.auxiliary_model: The provider"],
    ["tasks:\n  daily_cost_limit_usd: 0", "FILE:2: tasks.daily_cost_limit_usd: must be more than 0"],
    ["external_agents:\n  a:", "FILE:2: external_agents.a.command is required"],
    ["external_agents: {a: {command: opencode acp}}", "What follows it goes in args"],
    ["external_agents: {a: {command: a, args: ['{proxy_url}']}}", "external_agents.a.provider is required"],
    ["external_agents: {a: {command: a, env: {U: '{PROXY-URL}'}}}", "Write {proxy_url} or {proxy_key}"],
    ["external_agents: {a: {command: a, provider: openai}}", "Set OPENAI_API_KEY"],
    ["external_agents: {a: {command: a, provider: openai/gpt-5}}", "with no model"],
    [
      "providers: {google: {api_key: k}}\nexternal_agents: {a: {command: a, provider: google}}",
      "whose calls Rouse can count: anthropic",
    ],
    ["external_agents: {a: {command: a, folders: [/]}}", "external_agents.a.folders[0] overlaps Rouse's home"],
    ["external_agents: {coder: {command: a}}\naccess_profiles: {p: {allow: [coder]}}", "Did you mean agent_coder?"],
    ["database: {url: 'postgres://db/x'}\ntasks: {on_restart: fail}", "FILE:2: tasks.on_restart must be resume"],
    ["providers:\n  local: {kind: openai-compatible}", "FILE:2: providers.local.base_url is required"],
    ["providers:\n  local:", "FILE:2: providers.local.kind is required"],
    ["providers:\n  demo: {kind: openai}", "FILE:2: providers.demo: a provider's name"],
    ["providers: {a: {kind: openai, base_url: 'localhost:80'}}", "starts with http:// or https://"],
    ["prices: {qwen3: {input: 1, output: 1}}", "a price goes by provider/model"],
    ["prices:\n  a/b: {input: 1}", "FILE:2: prices.a/b.output is required"],
    ["prices:\n  a/b:", "FILE:2: prices.a/b.input is required"],
    ["plugins: [{module: rouse/tasktools}]", "Did you mean rouse/task-tools?"],
    ["plugins: [{module: rouse/second, class: X}]", "plugins[0].class must be Second"],
    [
      "plugins:\n- module: rouse/task-tools\n- module: other.name",
      "FILE:3: plugins[1].module lists rouse/task-tools a",
    ],
  ])("of %j names the cause", (text, words) => {
    expect(refusal(text)).toContain(words);
  });

  test.each([
    `providers: {openai: ${SECRET}}`,
    `providers: {openai: {api_key:${SECRET}}}`,
    `providers: {openai: {apikey: ${SECRET}}}`,
    `providers: {openai: {api_key: [${SECRET}]}}`,
    `providers:\n  openai:\n    api_key: *${SECRET}`,
    `providers:\n  openai:\n    api_key: !${SECRET}`,
    `providers:\n  openai:\n    api_key: "${SECRET}`,
    `database: mysql://ops:${SECRET}@db/x`,
    `database: {url: "mysql://ops:${SECRET}@db/x"}`,
    "providers: {openai: {api_key: '${KEPT}'}}\nexternal_agents: {a: {command: a, args: [1, {k: '${KEPT}'}]}}",
    "server: {port: '${KEPT}'}",
    "model: ${KEPT}",
    "plugins: [{module: 'rouse/${KEPT}'}]",
  ])("of %j shows no secret", (text) => {
    expect(refusal(text, { KEPT: SECRET })).not.toContain("s3cr3t");
  });
});

describe("variables", () => {
  test("stand for text, numbers and switches, and are read once", () => {
    const text = "server:\n  port: ${PORT}\n  host: a${HOST}$${B}$c\ntasks:\n  allow_agent_created: ${ALLOW}";
    expect(load(text, { PORT: "80\n", HOST: "${PORT}", ALLOW: "false" })).toMatchObject({
      server: { port: 80, host: "a${PORT}${B}$c" },
      tasks: { allow_agent_created: false },
    });
  });

  test("that are empty count as unset", () => {
    expect(refusal("database:\n  url: ${URL}", { URL: "" })).toMatch(/^FILE:2: .* URL, which is unset or empty\.$/);
  });
});

describe("models", () => {
  test.each(HOSTED.filter(({ model }) => model))(
    "$variable chooses a model that has a price",
    ({ kind, variable, model }) => {
      const config = load("", { ANTHROPIC_API_KEY: " ", [variable]: SECRET });
      expect(config).toMatchObject({ model: `${kind}/${model}`, secrets: [SECRET] });
      expect(config.providers).toEqual({ [kind]: { kind, api_key: SECRET } });
      expect(calcPrice({ input_tokens: 1000 }, model, { providerId: kind }).total_price).toBeGreaterThan(0);
    },
  );

  test.each(["openrouter", "mistral", "groq", "deepseek", "xai"])(
    "the usual key defines %s, and chooses no model",
    (kind) => {
      const config = load("", { [`${kind.toUpperCase()}_API_KEY`]: SECRET });
      expect(config).toMatchObject({ model: "demo/echo", secrets: [SECRET] });
      expect(config.providers).toEqual({ [kind]: { kind, api_key: SECRET } });
    },
  );

  test.each([
    ["{kind: azure, api_key: k}", "providers.p.base_url is required"],
    ["{kind: bedrock}", "providers.p.region is required"],
    ["{kind: bedrock, region: a/b}", "providers.p.region: must be"],
    ["{kind: vertex}", "providers.p.project is required"],
    ["{kind: anthropic, region: eu}", "providers.p.region is not for the kind anthropic, only for bedrock"],
    ["{kind: google, models: {m: {api: chat}}}", "providers.p.api is not for the kind google"],
    ["{kind: ollama, models: {m: {reasoning: max}}}", "providers.p.models.m.reasoning must be"],
    ["{kind: olama}", "Did you mean ollama?"],
  ])("the provider %s is refused", (provider, words) => {
    expect(refusal(`providers:\n  p: ${provider}`)).toContain(words);
  });

  test("a cloud's usual variables fill in what is left out, and of headers only credentials are secrets", () => {
    const env = { AWS_REGION: "eu-west-1", AWS_SECRET_ACCESS_KEY: "aws-secret", GOOGLE_CLOUD_PROJECT: "acme" };
    const headers = { "X-Team": "platform", "Helicone-Auth": "Bearer gateway-key", "X-Config": "c".repeat(20) };
    const written = {
      providers: {
        bedrock: {},
        vertex: { headers, base_url: `https://gate.example?team=platform&code=${"q".repeat(20)}` },
        home: { kind: "Ollama", reasoning: " OFF" },
      },
    };
    const { providers, secrets } = checkConfig(written, { env, plugins });
    expect(providers).toMatchObject({
      bedrock: { kind: "bedrock", region: "eu-west-1" },
      vertex: { kind: "vertex", project: "acme" },
      home: { kind: "ollama", reasoning: "off" },
    });
    expect(secrets).toEqual(["aws-secret", "q".repeat(20), "Bearer gateway-key", "gateway-key", "c".repeat(20)]);
  });

  test("the usual key goes to another address only under the usual name", () => {
    const base_url = "https://proxy.example/v1";
    const providers = { openai: { base_url }, plain: { kind: "openai" }, other: { kind: "openai", base_url } };
    expect(checkConfig({ providers }, { env: { OPENAI_API_KEY: SECRET }, plugins }).providers).toEqual({
      openai: { kind: "openai", base_url, api_key: SECRET },
      plain: { kind: "openai", api_key: SECRET },
      other: { kind: "openai", base_url },
    });
  });

  const providers = { local: { kind: "openai-compatible", base_url: "http://host" }, keyless: { kind: "google" } };

  test.each(["demo/echo", "local/org/model:8b"])("%s can be used", (id) => {
    expect(checkModel({ providers }, id)).toBeUndefined();
  });

  test.each([
    ["gpt-5", "provider/model"],
    ["local/", "provider/model"],
    ["demo/other", "The only demo model"],
    ["locl/x", "Did you mean local?"],
    ["constructor/x", "use one of local, keyless"],
    ["anthropic/x", "Set ANTHROPIC_API_KEY"],
    ["keyless/x", "has no key. Set GOOGLE_GENERATIVE_AI_API_KEY"],
  ])("%s cannot", (id, words) => expect(checkModel({ providers }, id)).toContain(words));
});

test("plugins go by their own name, in order of priority, with defaults for those not listed", () => {
  expect(load("plugins: [{module: other.name, priority: 30, args: {enabled: false}}]").plugins).toEqual([
    { module: "rouse/second", priority: 20, args: {} },
    {
      module: "rouse/task-tools",
      priority: 30,
      args: { enabled: false, default_timezone: "UTC" },
    },
  ]);
});

test("passwords inside addresses are secrets", () => {
  const { secrets } = load("database: {url: 'postgresql://ops:p%40ss@/x?host=/run&sslpassword=other'}");
  expect(secrets).toEqual(["p%40ss", "p@ss", "other"]);
});
