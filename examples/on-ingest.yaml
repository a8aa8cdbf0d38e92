# After `rouse kb ingest handbook FOLDER` has changed something, reports what the handbook says about being on call.
# docs/knowledge.md explains it.
tasks:
  declared:
    - name: on-call-summary
      on: kb.ingest_finished
      scope: handbook
      when: ["changed > 0"]
      bind: {base: name, changed: changed}
      access_profile: read-only
      prompt: |
        {{changed}} documents have changed in the knowledge base {{base}}.
        Search it with kb_search for "on call", and read what you find with kb_read.
        Sum up the rules for being on call, and name the document that each comes from.
