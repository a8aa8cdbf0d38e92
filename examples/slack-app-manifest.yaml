# Paste this into Slack when you create the app. It is not a config for Rouse. docs/slack.md has the steps.
display_information:
  name: Rouse
  description: Results, approvals and questions from your agents
features:
  bot_user:
    display_name: rouse
    always_online: false
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /link
      description: Tie this account to your user in Rouse
      usage_hint: CODE
      should_escape: false
oauth_config:
  scopes:
    bot:
      - chat:write        # post notices, and change them
      - commands          # /link
      - files:write       # attach a run's files
      - im:history        # hear direct messages
      - im:write          # attach files to direct messages
      - users:read        # name a linked account
      - channels:history  # hear replies in a public channel that the bot is in
      - channels:read     # let rouse doctor see whether it is in that channel
      - groups:history    # the same two, for a private channel
      - groups:read
settings:
  socket_mode_enabled: true
  token_rotation_enabled: false
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - message.im
      - message.channels
      - message.groups
