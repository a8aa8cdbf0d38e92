# Each night, mends a failing test and proposes the fix as a pull request. docs/guides/nightly-fix.md has the steps.
forges:
  git:
    kind: gitea # or github, or gitlab
    url: ${FORGE_URL}
    token: ${FORGE_TOKEN}

access_profiles:
  fixer:
    # No command has the token, so only the diff needs a person.
    allow: [read_file, list_files, search_files, edit_file, write_file, shell]
    ask: [open_pull_request]
    repos: [git/acme/app]
    hosts: [registry.npmjs.org]
    shell: {network: hosts}

tasks:
  declared:
    - name: nightly-fix
      cron: "0 3 * * *"
      access_profile: fixer
      repo: git/acme/app
      setup: npm ci
      # It prints only if a test fails, so a good night costs no tokens.
      precheck: npm test > /tmp/out 2>&1 || tail -n 100 /tmp/out
      verify: npm test
      prompt: >-
        A test fails. Find the cause and mend it with the smallest change, without weakening any test.
        Then open a pull request that says what was wrong.
