# Loads the plugin in tally.mjs, lets runs use its tool, and starts a run on its event.
plugins:
  - module: ./tally.mjs
    args: {limit: 2}

access_profiles:
  counter:
    allow: [tally_add]

tasks:
  declared:
    - name: seen-too-often
      on: plugin.tally.reached
      bind: {name: name}
      prompt: "This has now been seen twice: {{name}}. Say so in one line."
