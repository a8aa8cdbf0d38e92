# Each hour, looks at a page and reports only what it has not reported before. docs/knowledge.md explains it.
# Put your own page in the prompt, and its host under hosts.
access_profiles:
  monitor:
    allow: [fetch_url, kb_read, kb_write]
    hosts: [example.com]

tasks:
  declared:
    - name: monitor
      cron: "@hourly"
      access_profile: monitor
      token_budget: 50000
      prompt: |
        Watch the page https://example.com/releases for new items.
        1. Read your note monitor/seen.md with kb_read. It lists the items that you have reported, one a line.
        2. Fetch the page.
        3. If every item on it is in the note, call finish with nothing_to_report.
        4. Otherwise save the note with kb_write: all its old lines, then a line for each new item.
           Give the version that you read, or 0 if there was no note. Then report the new items, and no others.
