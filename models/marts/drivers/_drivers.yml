models:
  - name: fct_driver_contributions
    description: >
      One row per economy, year and predictor: exact TreeSHAP of the world model. It shows
      association, not cause.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year, predictor]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: predictor, description: "{{ doc('driver_predictor') }}"}
      - {name: label, description: "{{ doc('driver_label') }}"}
      - {name: category, description: "{{ doc('driver_category') }}"}
      - {name: predictor_value, description: "{{ doc('driver_predictor_value') }}"}
      - {name: contribution_pp, description: "{{ doc('driver_contribution_pp') }}"}
      - {name: series, description: "{{ doc('driver_series') }}"}
      - {name: is_carried, description: "{{ doc('driver_is_carried') }}"}
      - {name: is_worldwide, description: "{{ doc('driver_is_worldwide') }}"}

  - name: fct_driver_predictions
    description: >
      One row per economy and year: what the world model expects of the next five years. Past years
      are a fit, with hindsight; the forecasts are `trees` in fct_forecasts.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: year, description: "{{ doc('year') }}"}
      - {name: base_value_pct, description: "{{ doc('driver_base_value_pct') }}"}
      - {name: prediction_pct, description: "{{ doc('driver_prediction_pct') }}"}
      - {name: outcome_pct, description: "{{ doc('driver_outcome_pct') }}"}

  - name: fct_driver_categories
    description: "One row per economy, year and category: its predictors' contributions, summed."
    data_tests: [{unique_key: {arguments: {columns: [sample, country_code, year, category]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: category, description: "{{ doc('driver_category') }}"}
      - {name: contribution_pp, description: "{{ doc('driver_contribution_pp') }}"}

  - name: fct_driver_trials
    description: >
      One row per learner and round of the Bayesian search. Empty unless tune_trials is set; the
      recorded search is in fct_driver_paper_trials.
    data_tests: [{unique_key: {arguments: {columns: [sample, learner, trial]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: learner, description: "{{ doc('driver_learner') }}"}
      - {name: trial, description: "{{ doc('driver_trial') }}"}
      - {name: is_recorded, description: "{{ doc('driver_is_recorded') }}"}
      - {name: is_pruned, description: "{{ doc('driver_is_pruned') }}"}
      - {name: max_depth, description: "{{ doc('driver_max_depth') }}"}
      - {name: column_share, description: "{{ doc('driver_column_share') }}"}
      - {name: l2, description: "{{ doc('driver_l2') }}"}
      - {name: learning_rate, description: "{{ doc('driver_learning_rate') }}"}
      - {name: rmse_pp, description: "{{ doc('driver_rmse_pp') }}"}

  - name: fct_driver_fold_scores
    description: >
      One row per learner, round of the search and validation block. Empty unless tune_trials is
      set; the recorded search is in fct_driver_paper_fold_scores.
    data_tests: [{unique_key: {arguments: {columns: [sample, learner, trial, block]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: learner, description: "{{ doc('driver_learner') }}"}
      - {name: trial, description: "{{ doc('driver_trial') }}"}
      - {name: block, description: "{{ doc('driver_block') }}"}
      - {name: last_training_year, description: "{{ doc('driver_last_training_year') }}"}
      - {name: is_pruned, description: "{{ doc('driver_is_pruned') }}"}
      - {name: rmse_pp, description: "{{ doc('driver_fold_scores_rmse_pp') }}"}

  - name: fct_driver_models
    description: "One row per learner: its best settings."
    data_tests: [{unique_key: {arguments: {columns: [sample, learner]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: tuned_on_sample, description: "{{ doc('driver_tuned_on_sample') }}"}
      - {name: learner, description: "{{ doc('driver_learner') }}"}
      - {name: trial, description: "{{ doc('driver_trial') }}"}
      - {name: is_recorded, description: "{{ doc('driver_is_recorded') }}"}
      - {name: max_depth, description: "{{ doc('driver_max_depth') }}"}
      - {name: column_share, description: "{{ doc('driver_column_share') }}"}
      - {name: l2, description: "{{ doc('driver_l2') }}"}
      - {name: learning_rate, description: "{{ doc('driver_learning_rate') }}"}
      - {name: rmse_pp, description: "{{ doc('driver_rmse_pp') }}"}
      - {name: is_chosen, description: "{{ doc('driver_is_chosen') }}"}

  - name: rpt_driver_importance
    description: "One row per predictor: how much it moves predictions. Association, not cause."
    data_tests: [{unique_key: {arguments: {columns: [sample, predictor]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: predictor, description: "{{ doc('driver_predictor') }}"}
      - {name: label, description: "{{ doc('driver_label') }}"}
      - {name: category, description: "{{ doc('driver_category') }}"}
      - {name: importance_rank, description: "{{ doc('driver_importance_rank') }}"}
      - {name: importance_pp, description: "{{ doc('driver_importance_pp') }}"}
      - {name: share_pct, description: "{{ doc('driver_share_pct') }}"}
      - {name: cumulative_share_pct, description: "{{ doc('driver_cumulative_share_pct') }}"}
      - {name: is_in_top_70_pct, description: "{{ doc('driver_is_in_top_70_pct') }}"}
      - {name: rank_correlation, description: "{{ doc('driver_rank_correlation') }}"}
      - {name: best_rank, description: "{{ doc('driver_best_rank') }}"}
      - {name: worst_rank, description: "{{ doc('driver_worst_rank') }}"}
      - {name: seeds_in_top_70_pct, description: "{{ doc('driver_seeds_in_top_70_pct') }}"}
      - {name: is_worldwide, description: "{{ doc('driver_is_worldwide') }}"}

  - name: rpt_driver_dependence
    description: >
      One row per predictor and twentieth of its values: the dependence curve. Association, not
      cause.
    data_tests: [{unique_key: {arguments: {columns: [sample, predictor, bin]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: predictor, description: "{{ doc('driver_predictor') }}"}
      - {name: bin, description: "{{ doc('driver_bin') }}"}
      - {name: label, description: "{{ doc('driver_label') }}"}
      - {name: cases, description: "{{ doc('driver_cases') }}"}
      - {name: lowest_value, description: "{{ doc('driver_lowest_value') }}"}
      - {name: median_value, description: "{{ doc('driver_median_value') }}"}
      - {name: highest_value, description: "{{ doc('driver_highest_value') }}"}
      - {name: contribution_pp, description: "{{ doc('driver_dependence_contribution_pp') }}"}
      - {name: p10_pp, description: "{{ doc('driver_p10_pp') }}"}
      - {name: p90_pp, description: "{{ doc('driver_p90_pp') }}"}
      - {name: paper_threshold, description: "{{ doc('driver_paper_threshold') }}"}

  - name: rpt_driver_thresholds
    description: One row per predictor for which the paper names a threshold. Association, not cause.
    data_tests: [{unique_key: {arguments: {columns: [sample, predictor]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: predictor, description: "{{ doc('driver_predictor') }}"}
      - {name: label, description: "{{ doc('driver_label') }}"}
      - {name: threshold, description: "{{ doc('driver_threshold') }}"}
      - {name: cases_below, description: "{{ doc('driver_cases_below') }}"}
      - {name: mean_below_pp, description: "{{ doc('driver_mean_below_pp') }}"}
      - {name: slope_below, description: "{{ doc('driver_slope_below') }}"}
      - {name: cases_above, description: "{{ doc('driver_cases_above') }}"}
      - {name: mean_above_pp, description: "{{ doc('driver_mean_below_pp') }}"}
      - {name: slope_above, description: "{{ doc('driver_slope_below') }}"}

  - name: rpt_driver_windows
    description: >
      One row per group, five-year window and category: simple means over economies and years.
      Association, not cause.
    data_tests: [{unique_key: {arguments: {columns: [sample, country_group, first_year, category]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: country_group, description: "{{ doc('country_group') }}"}
      - {name: first_year, description: "{{ doc('driver_first_year') }}"}
      - {name: category, description: "{{ doc('driver_category') }}"}
      - {name: last_year, description: "{{ doc('driver_last_year') }}"}
      - {name: economies, description: "{{ doc('driver_economies') }}"}
      - {name: contribution_pp, description: "{{ doc('driver_contribution_pp') }}"}
      - {name: prediction_pct, description: "{{ doc('driver_prediction_pct') }}"}
      - {name: base_value_pct, description: "{{ doc('driver_base_value_pct') }}"}

  - name: rpt_driver_comparison
    description: >
      One row per group, five-year window and factor: the decomposition's account of the next five
      years' growth beside the trees'.
    data_tests: [{unique_key: {arguments: {columns: [sample, country_group, first_year, factor]}}}]
    columns:
      - {name: sample, description: "{{ doc('driver_sample') }}"}
      - {name: country_group, description: "{{ doc('country_group') }}"}
      - {name: first_year, description: "{{ doc('driver_first_year') }}"}
      - {name: factor, description: "{{ doc('driver_factor') }}"}
      - {name: cases, description: "{{ doc('driver_cases') }}"}
      - {name: decomposition_pp, description: "{{ doc('driver_decomposition_pp') }}"}
      - {name: trees_pp, description: "{{ doc('driver_trees_pp') }}"}

  - name: rpt_driver_coverage
    description: One row per predictor, economy and decade of the world sample.
    data_tests: [{unique_key: {arguments: {columns: [predictor, country_code, decade]}}}]
    columns:
      - {name: predictor, description: "{{ doc('driver_predictor') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: decade, description: The decade's first year.}
      - {name: years, description: Years in which the economy has GDP.}
      - {name: years_with_value, description: Those in which the predictor has a value.}
      - {name: years_carried, description: Those in which that value was carried forward.}

  - name: rpt_driver_predictors
    description: "One row per predictor in the seed: whether the world model has it, and why not."
    data_tests: [{unique_key: {arguments: {columns: [predictor]}}}]
    columns:
      - {name: predictor, description: "{{ doc('driver_predictor') }}"}
      - {name: variable, description: What it measures.}
      - {name: transform, description: "`level`, `pch`, `5avg`, `5pch` or `5fd`."}
      - {name: category, description: "{{ doc('driver_category') }}"}
      - {name: sources, description: "Its series as source:indicator, the preferred one first."}
      - {name: label, description: "{{ doc('driver_label') }}"}
      - {name: economies, description: Economies that have it in any year.}
      - {name: coverage_pct, description: The share of economy-years that have it.}
      - {name: is_used, description: Whether any economy has it.}
      - {name: reason, description: "If not, the series that it needs."}
