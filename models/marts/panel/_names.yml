models:
  - name: raw_economy_names
    description: The bundled list of economies' names and codes.
  - name: dim_country_names
    description: One row per economy and name or code that it goes by. The SQL macros look names up here.
    data_tests: [{unique_key: {arguments: {columns: [country_code, name]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: name, description: "A name in one of 21 languages, or a code."}
      - {name: name_key, description: "The name without case, accents, spaces or punctuation."}
      - {name: is_code, description: "Whether it is a code, such as VN or 704."}
      - {name: has_figures, description: Whether the panel has any figures for the economy.}
