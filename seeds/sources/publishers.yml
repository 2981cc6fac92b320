seeds:
  - name: publishers
    description: >
      One row per source, with its licence and addresses. `growthcast fetch` saves each of
      download_urls under the matching one of file_names; both lists are separated by spaces.
    config:
      column_types:
        source: varchar
        title: varchar
        publisher: varchar
        licence: varchar
        used_for: varchar
        page_url: varchar
        is_large: boolean
        file_names: varchar
        download_urls: varchar
