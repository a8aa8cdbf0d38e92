# Each weekday at 8:30 in Berlin, what is new on some pages goes to Slack. docs/guides/digest.md has the steps.
# PAGES holds their addresses, with spaces between. SLACK_WEBHOOK_URL is a Slack incoming webhook.
channels:
  team: {kind: slack, url: "${SLACK_WEBHOOK_URL}"}

access_profiles:
  digest:
    # Approve the precheck once, for good. The agent reads what strangers wrote, so it gets no command without asking.
    ask: [shell]
    workspace: temporary
    shell: {network: true}

tasks:
  declared:
    - name: digest
      cron: 30 8 * * mon-fri
      timezone: Europe/Berlin
      access_profile: digest
      notify: [team]
      token_budget: 50000
      daily_cost_limit_usd: 0.5
      # Prints the lines that each page has gained. The pages that it has seen are in ROUSE_STATE, which a run that
      # fails leaves as it was. So a page or a model that is down loses no news.
      precheck: |
        set -ef
        pages='${PAGES}'
        for url in $pages; do
          seen="$ROUSE_STATE/$(echo "$url" | sha256sum | cut -c1-16)"
          curl -fsSL --max-time 60 -o page "$url"
          added=$(diff -aN "$seen" page | sed -n 's/^> //p')
          if [ -n "$added" ]; then printf 'New on %s:\n%s\n' "$url" "$added"; fi
          mv page "$seen"
        done
      prompt: |
        Below are the lines that some web pages have gained since the last digest.
        Write a digest of the news in them: a few short points for each page, with its address.
        If only dates, counters or layout changed, call finish with nothing_to_report.
