# Each hour, looks at a page and reports only what it has not reported before. docs/commands.md explains it.
# Put your own page in the prompt, and its host under hosts.
access_profiles:
  monitor:
    # Its commands have no network, and none of your files.
    allow: [fetch_url, shell]
    workspace: temporary
    hosts: [example.com]

tasks:
  declared:
    - name: monitor
      cron: "@hourly"
      access_profile: monitor
      token_budget: 50000
      # ROUSE_STATE is saved only when a run succeeds, so an item that a failed run noted is reported by the next.
      prompt: |
        Watch the page https://example.com/releases for new items.
        1. Read the file $ROUSE_STATE/seen with shell, if it exists. It lists the items that you have reported, one a line.
        2. Fetch the page.
        3. If every item on it is in the file, call finish with nothing_to_report.
        4. Otherwise add a line to the file for each new item. Then report the new items, and no others.
