/** The file that `rouse init` writes. */

export const STARTER_CONFIG = `# Rouse's settings. "rouse check" tests your changes, and "rouse reload" applies them.
# Every key is described in docs/reference/configuration.md.

# With no model here, Rouse uses the provider whose key is in the environment: ANTHROPIC_API_KEY,
# OPENAI_API_KEY or GOOGLE_GENERATIVE_AI_API_KEY. With no key it uses demo/echo, which is not a language model.
# model: anthropic/claude-sonnet-5-5

# For a model on your own server, set "model: local/qwen3" and:
# providers:
#   local:
#     kind: ollama                 # or openai-compatible, with a base_url such as http://127.0.0.1:8080/v1
#     api_key: \${LOCAL_API_KEY}   # optional; read from the environment
# Then "rouse model test" tries it. docs/models.md has the other kinds.

# To get results and failures outside Rouse (docs/notices.md):
# channels:
#   team:
#     kind: slack                    # that page has the other kinds
#     url: \${SLACK_WEBHOOK_URL}
#     default_for: [admin]

jobs:
  timeout_seconds: 900               # a run is stopped after 15 minutes of work

tasks:
  folder: tasks                      # each NAME.md in it is a task (docs/declared-tasks.md)
  default_run_token_budget: 300000   # for a task that sets no token_budget
  max_run_token_budget: 2000000      # no task can have more
  auto_disable_after: 5              # failed runs in a row
  # instance_daily_cost_limit_usd: 10   # for all runs and chats in any 24 hours; the model needs a price

plugins:
  - module: rouse/task-tools
    args:
      default_timezone: UTC          # for a task that names no zone; such as Europe/Berlin
`;
