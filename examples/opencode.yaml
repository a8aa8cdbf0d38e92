# Lets tasks hand coding work to opencode. docs/external-agents.md has the steps.
# CHECKOUT is the absolute path of the project, and ANTHROPIC_API_KEY must be set.
external_agents:
  opencode:
    command: opencode
    args: [acp]
    provider: anthropic
    description: A coding agent. Give it one whole change to make.
    env:
      # Without "permission", opencode would run most tools unasked, and the profile would not be heard.
      OPENCODE_CONFIG_CONTENT: |
        {
          "model": "rouse/claude-sonnet-5-5",
          "enabled_providers": ["rouse"],
          "provider": {
            "rouse": {
              "npm": "@ai-sdk/anthropic",
              "options": {"baseURL": "{proxy_url}/v1", "apiKey": "{proxy_key}"},
              "models": {"claude-sonnet-5-5": {"limit": {"context": 200000, "output": 32000}}}
            }
          },
          "permission": {"*": "ask", "todowrite": "allow", "task": "deny", "skill": "deny", "external_directory": "deny"},
          "experimental": {"continue_loop_on_deny": true, "openTelemetry": false},
          "agent": {"title": {"disable": true}},
          "share": "disabled",
          "snapshot": false,
          "lsp": false,
          "formatter": false
        }
      # Settings and plugins in the workspace could take the asking away.
      OPENCODE_DISABLE_PROJECT_CONFIG: "1"
      OPENCODE_PURE: "1"
      # It listens on loopback, where other users of the machine could reach it.
      OPENCODE_SERVER_PASSWORD: "{proxy_key}"
      # It would download these at every start, since its home is new each time.
      OPENCODE_DISABLE_AUTOUPDATE: "1"
      OPENCODE_DISABLE_MODELS_FETCH: "1"
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1"
      npm_config_offline: "true"
access_profiles:
  coding:
    workspace: ${CHECKOUT}
    allow: [agent_opencode, read_file, list_files, search_files, write_file, edit_file]
    ask: [shell]
