seeds:
  - name: listed_groups
    description: >
      One row per group whose members don't follow from an economy's region and income group, with
      their codes as of January 2027.
    config:
      column_types: {group_name: varchar, short_name: varchar, group_kind: varchar, members: varchar, source: varchar}
  - name: tied_currencies
    description: >
      One row per currency that several economies share, that has long been pegged, or that anchors a peg, as of
      January 2027. Each tie shows in the WEO's exchange rates. Any other economy's currency floats.
    config:
      column_types: {currency: varchar, pegged_to: varchar, members: varchar, basis: varchar}
