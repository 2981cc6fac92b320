seeds:
  - name: methods
    description: One row per forecasting method.
    config:
      column_types: {method: varchar, label: varchar, description: varchar, display_order: integer}
  - name: member_weights
    description: >
      One row per member of the combination and horizon from which a weight holds. The IMF's is its
      share of `combined`; the others share `combined_history` in proportion. Fixed on origins up
      to 2008.
    config:
      column_types: {member: varchar, from_horizon: integer, weight: double}
  - name: real_time_scores
    description: One row per combination and period, as written by scripts/real_time_test.py.
    config:
      column_types:
        {method: varchar, origins: varchar, cases: integer, mae_ratio_to_imf: double, rmse_ratio_to_imf: double}
