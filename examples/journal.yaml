# Loads the plugin in journal.mjs, and sends the admin's notices to a channel of the kind that it adds.
plugins:
  - module: ./journal.mjs

channels:
  diary:
    kind: journal_file
    path: diary.md # in Rouse's home
    default_for: [admin]
