models:
  - name: int_paper_analogue_indicators
    description: One row per economy and year of PWT 10.01, with the six series that PatternSync matches on.
  - name: int_paper_analogue_matches
    description: One row per economy of the IMF paper and analogue of its years 2015-19.
  - name: int_paper_analogue_paths
    description: One row per dropped series, economy, origin and target year of the IMF paper's backtest.
  - name: int_paper_analogue_errors
    description: One row per reading, forecaster, dropped series, economy, origin and target year of the IMF paper's backtest.
  - name: int_paper_growth
    description: One row per reading, economy and year of PWT 10.01. The reading is yearly growth, or its trend.
  - name: int_paper_analogue_long_run
    description: One row per reading, economy and year from 2030 to 2040.
  - name: int_paper_analogue_case_study
    description: One row per reading and figure of the IMF paper's case study of Cambodia.
  - name: int_paper_growth_ranks
    description: One row per economy and decade of PWT 10.01, with its growth rank (0-1) then and a decade before.
  - name: int_paper_driver_rows
    description: One row per economy of the IMF paper's trees and year from 1970, with the growth of the next five years.
  - name: int_paper_driver_values
    description: One row per such economy, year and predictor that has a value.
  - name: int_paper_driver_search
    description: One row per learner and round of this build's search; empty if tune_trials is 0.
  - name: int_paper_driver_explanations
    description: One row per economy, year and predictor, with the shap package's contribution.
  - name: int_paper_driver_refits
    description: One row per further seed and predictor, with its importance in that refit.
  - name: int_paper_sps_states
    description: One row per economy and year from 1995 to 2015 with published fitness and income at current PPP.
  - name: int_paper_sps_moves
    description: One row per trial radius, economy, origin and horizon of five years or more. It looks ahead.
  - name: int_paper_sps_comparators
    description: One row per protocol, economy and five-year comparator from 2014.
  - name: int_paper_sps_cases
    description: One row per method, economy and origin from 2005 to 2010. Five-year forecasts with outcomes.
  - name: int_paper_sps_sensitivity_cases
    description: One row per radius, horizon, economy and origin, on the cases common to all.
  - name: int_paper_sps_sector_cases
    description: One row per sector, economy and origin.
  - name: int_paper_sps_case_studies
    description: One row per protocol and case study of the World Bank paper.
