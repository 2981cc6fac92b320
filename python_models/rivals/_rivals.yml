models:
  - name: int_rival_tests
    description: One row per forecaster and horizon, with the test of our errors against theirs.
