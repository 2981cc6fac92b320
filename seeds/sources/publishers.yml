seeds:
  - name: publishers
    description: >
      One row per source, with its licence and addresses. `growthcast fetch` looks for the newest
      release at listing_url, or else at page_url. Failing that it saves each of download_urls under
      the matching one of file_names, and last it tries second_route_urls. Lists are separated by
      spaces, and a word in braces stands for a series or an edition. Without a terms_url, the
      terms are at page_url.
    config:
      column_types:
        source: varchar
        title: varchar
        publisher: varchar
        licence: varchar
        used_for: varchar
        cost_of_absence: varchar
        page_url: varchar
        is_large: boolean
        listing_url: varchar
        file_names: varchar
        download_urls: varchar
        second_route_urls: varchar
        terms_url: varchar
