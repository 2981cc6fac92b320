models:
  - name: int_group_widths
    description: One row per built-in group, past origin and horizon, with half the width of its 80% band.

  - name: int_group_errors
    description: One row per group, past origin and horizon, with our error and the IMF's.

  - name: int_group_tests
    description: One row per group and horizon, with the test of our errors against the IMF's.
