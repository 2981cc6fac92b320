models:
  - name: raw_groups
    description: One row per line of the user's groups file.
