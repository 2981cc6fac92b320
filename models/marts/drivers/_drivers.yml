models:
  - name: fct_driver_contributions
    description: >
      One row per economy, year and predictor: exact TreeSHAP of the world model. It shows
      association, not cause.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year, predictor]}}}]
    columns:
      - &country_code {name: country_code, description: "{{ doc('country_code') }}"}
      - &year {name: year, description: "{{ doc('year') }}"}
      - &predictor {name: predictor, description: The predictor's name in the driver_predictors seed.}
      - &label {name: label, description: "The predictor in words, with its unit."}
      - &category {name: category, description: One of the paper's four categories of predictors.}
      - &predictor_value {name: predictor_value, description: "Its value as of this year; null where missing, which the trees can also learn from."}
      - &contribution_pp {name: contribution_pp, description: "What it adds to expected growth over the next five years. Association, not cause."}
      - &series {name: series, description: "The series it came from, as source:indicator."}
      - &is_carried {name: is_carried, description: Whether the value is that of one of the three years before.}

  - name: fct_driver_paper_contributions
    description: >
      One row per economy, year and predictor: the same for the model of the paper's 22 economies,
      1970-2019. Empty without PWT 10.01.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year, predictor]}}}]
    columns:
      - *country_code
      - *year
      - *predictor
      - *label
      - *category
      - *predictor_value
      - *contribution_pp
      - *series
      - *is_carried

  - name: fct_driver_predictions
    description: >
      One row per economy and year: what the world model expects of the next five years. Past years
      are a fit, with hindsight; the forecasts are `trees` in fct_forecasts.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - *country_code
      - *year
      - &base_value_pct {name: base_value_pct, description: The model's mean prediction over its training rows.}
      - &prediction_pct {name: prediction_pct, description: "Expected mean real GDP growth over the next five years: the base value plus all contributions."}
      - &outcome_pct {name: outcome_pct, description: Actual mean growth over those years; null until all five are known.}

  - name: fct_driver_paper_predictions
    description: "One row per economy and year: the same for the model of the paper's 22 economies."
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - *country_code
      - *year
      - *base_value_pct
      - *prediction_pct
      - *outcome_pct

  - name: fct_driver_categories
    description: "One row per sample, economy, year and category: its predictors' contributions, summed."
    data_tests: [{unique_key: {arguments: {columns: [sample, country_code, year, category]}}}]
    columns:
      - &sample {name: sample, description: "`world`, or `paper` for the paper's 22 economies over 1970-2019."}
      - *country_code
      - *year
      - *category
      - *contribution_pp

  - name: fct_driver_trials
    description: One row per sample, learner and round of the Bayesian search.
    data_tests: [{unique_key: {arguments: {columns: [sample, learner, trial]}}}]
    columns:
      - *sample
      - &learner {name: learner, description: "`random_forest` or `xgboost`."}
      - &trial {name: trial, description: "The round of the search, from 1."}
      - &is_recorded {name: is_recorded, description: "Whether it comes from the recorded search, and not from one on this warehouse's data."}
      - &is_pruned {name: is_pruned, description: "Whether the round stopped at its first look (100 of a forest's trees, or two of XGBoost's blocks), whose scores it then shows."}
      - &max_depth {name: max_depth, description: The forest's greatest depth.}
      - &column_share {name: column_share, description: The share of predictors that each of the forest's trees may use.}
      - &l2 {name: l2, description: XGBoost's L2 penalty on leaf values.}
      - &learning_rate {name: learning_rate, description: XGBoost's step size.}
      - &rmse_pp {name: rmse_pp, description: "Mean validation RMSE over the blocks. Training targets overlap them, so it flatters."}

  - name: fct_driver_fold_scores
    description: One row per sample, learner, round of the search and validation block.
    data_tests: [{unique_key: {arguments: {columns: [sample, learner, trial, block]}}}]
    columns:
      - *sample
      - *learner
      - *trial
      - {name: block, description: "The block, from 1 to 5."}
      - {name: last_training_year, description: "Training ends in this year, and the next two are validated on."}
      - *is_pruned
      - {name: rmse_pp, description: The block's validation RMSE.}

  - name: fct_driver_models
    description: "One row per sample and learner: its best settings."
    data_tests: [{unique_key: {arguments: {columns: [sample, learner]}}}]
    columns:
      - *sample
      - {name: tuned_on_sample, description: The sample whose search gave these settings and this RMSE.}
      - *learner
      - *trial
      - *is_recorded
      - *max_depth
      - *column_share
      - *l2
      - *learning_rate
      - *rmse_pp
      - {name: is_chosen, description: "Whether it has the lower RMSE, and so is the model that is explained."}

  - name: rpt_driver_importance
    description: "One row per sample and predictor: how much it moves predictions. Association, not cause."
    data_tests: [{unique_key: {arguments: {columns: [sample, predictor]}}}]
    columns:
      - *sample
      - *predictor
      - *label
      - *category
      - {name: importance_rank, description: 1 for the most important.}
      - {name: importance_pp, description: Mean absolute contribution over all economies and years.}
      - {name: share_pct, description: Its share of all predictors' importance.}
      - {name: cumulative_share_pct, description: "That share, with those of the predictors ranked above it."}
      - {name: is_in_top_70_pct, description: Whether it is among the fewest predictors that make up 70% of importance.}
      - {name: rank_correlation, description: "Rank correlation of its value with its contribution: positive if more goes with faster growth."}
      - {name: best_rank, description: Its best rank over four fits that differ only in their seed.}
      - {name: worst_rank, description: Its worst rank over those fits.}
      - {name: seeds_in_top_70_pct, description: The share of those fits that put it in the 70% set.}

  - name: rpt_driver_dependence
    description: >
      One row per sample, predictor and twentieth of its values: the dependence curve. Association,
      not cause.
    data_tests: [{unique_key: {arguments: {columns: [sample, predictor, bin]}}}]
    columns:
      - *sample
      - *predictor
      - {name: bin, description: "The twentieth, 1 for the lowest values. Equal values share a bin."}
      - *label
      - &cases {name: cases, description: Economy-years.}
      - {name: lowest_value, description: The bin's lowest value of the predictor.}
      - {name: median_value, description: Its median value.}
      - {name: highest_value, description: Its highest value.}
      - {name: contribution_pp, description: Mean contribution in the bin.}
      - {name: p10_pp, description: 10th percentile of the contributions.}
      - {name: p90_pp, description: 90th percentile of the contributions.}
      - {name: paper_threshold, description: "The threshold that the paper names for this predictor, if any."}

  - name: rpt_driver_thresholds
    description: >
      One row per sample and predictor for which the paper names a threshold. Association, not
      cause.
    data_tests: [{unique_key: {arguments: {columns: [sample, predictor]}}}]
    columns:
      - *sample
      - *predictor
      - *label
      - {name: threshold, description: "The paper's threshold, in the predictor's unit."}
      - {name: cases_below, description: Economy-years below it.}
      - {name: mean_below_pp, description: Their mean contribution.}
      - {name: slope_below, description: "Their contribution's slope on the predictor, in points per unit."}
      - {name: cases_above, description: Economy-years at or above it.}
      - {name: mean_above_pp, description: Their mean contribution.}
      - {name: slope_above, description: "Their contribution's slope on the predictor, in points per unit."}

  - name: rpt_driver_windows
    description: >
      One row per sample, group, five-year window and category: simple means over economies and
      years. Association, not cause.
    data_tests: [{unique_key: {arguments: {columns: [sample, country_group, first_year, category]}}}]
    columns:
      - *sample
      - &country_group {name: country_group, description: "{{ doc('country_group') }}"}
      - &first_year {name: first_year, description: First year of the window. Growth is that of the five years after each year in it.}
      - *category
      - {name: last_year, description: Last year of the window with data.}
      - {name: economies, description: Economies in the window.}
      - *contribution_pp
      - *prediction_pct
      - *base_value_pct

  - name: rpt_driver_comparison
    description: >
      One row per sample, group, five-year window and factor: the decomposition's account of the
      next five years' growth beside the trees'.
    data_tests: [{unique_key: {arguments: {columns: [sample, country_group, first_year, factor]}}}]
    columns:
      - *sample
      - *country_group
      - *first_year
      - {name: factor, description: "`demographics`, `employment`, `human_capital` or `capital_and_productivity`."}
      - *cases
      - {name: decomposition_pp, description: "The factor's accounting contribution, less its mean over the sample."}
      - {name: trees_pp, description: "The matching predictors' contribution, less its mean over the same cases. Association, not cause."}

  - name: rpt_driver_coverage
    description: One row per predictor, economy and decade of the world sample.
    data_tests: [{unique_key: {arguments: {columns: [predictor, country_code, decade]}}}]
    columns:
      - *predictor
      - *country_code
      - {name: decade, description: The decade's first year.}
      - {name: years, description: Years in which the economy has GDP.}
      - {name: years_with_value, description: Those in which the predictor has a value.}
      - {name: years_carried, description: Those in which that value was carried forward.}

  - name: rpt_driver_predictors
    description: "One row per predictor in the seed: whether the world model has it, and why not."
    data_tests: [{unique_key: {arguments: {columns: [predictor]}}}]
    columns:
      - *predictor
      - {name: variable, description: What it measures.}
      - {name: transform, description: "`level`, `pch`, `5avg`, `5pch` or `5fd`."}
      - *category
      - {name: sources, description: "Its series as source:indicator, the preferred one first."}
      - *label
      - {name: economies, description: Economies that have it in any year.}
      - {name: coverage_pct, description: The share of economy-years that have it.}
      - {name: is_used, description: Whether any economy has it.}
      - {name: reason, description: "If not, the series that it needs."}
