models:
  - name: rpt_outlook
    config: {contract: {enforced: true}}
    description: >
      One row per economy and year: real GDP growth as officially recorded, then the best combined
      forecast that the data allow, with the levels of GDP and population that follow.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: year, data_type: bigint, description: "{{ doc('year') }}"}
      - {name: kind, data_type: varchar, description: "outcome (years that the Penn World Table reaches), estimate (later years) or forecast."}
      - {name: source, data_type: varchar, description: "Of growth_pct, in order of preference: own_figures, weo, pwt or wdi; for a forecast, combined, combined_history or adjusted (by you)."}
      - {name: growth_pct, data_type: double, description: "Growth of real GDP in the year, per cent."}
      - {name: lower_50_pct, data_type: double, description: "Lower end of the band that should hold half of outcomes, per cent."}
      - {name: upper_50_pct, data_type: double, description: Upper end of that band.}
      - {name: lower_80_pct, data_type: double, description: "Lower end of the band that should hold four outcomes in five, per cent."}
      - {name: upper_80_pct, data_type: double, description: Upper end of that band.}
      - {name: imf_growth_pct, data_type: double, description: "The figure in the newest World Economic Outlook, per cent."}
      - {name: per_capita_growth_pct, data_type: double, description: "Growth of real GDP per head, per cent."}
      - {name: population_growth_pct, data_type: double, description: "Growth of the population, per cent."}
      - {name: population_millions, data_type: double, description: "Population, millions."}
      - {name: real_gdp_musd, data_type: double, description: "Real GDP, millions of US$ at the purchasing power parities of the Penn World Table's base year. It compounds from growth_pct."}
      - {name: real_gdp_lower_80_musd, data_type: double, description: Lower end of the band that should hold four levels of real GDP in five.}
      - {name: real_gdp_upper_80_musd, data_type: double, description: Upper end of that band.}
      - {name: real_gdp_per_capita_usd, data_type: double, description: "Real GDP per head, in the same dollars."}
      - {name: nominal_gdp_lcu_bn, data_type: double, description: "GDP at current prices, billions of local currency: real GDP at deflator_growth_pct. Null without a WEO, and after the IMF's figures if they stop early."}
      - {name: nominal_gdp_musd, data_type: double, description: "GDP at current prices, millions of US$, at lcu_per_usd."}
      - {name: deflator_growth_pct, data_type: double, description: "Rise in the GDP deflator, per cent: yours, or else the IMF's. After its last year, the median pace of its last three, which in a currency union or under a peg moves to that of the anchor currency."}
      - {name: lcu_per_usd, data_type: double, description: "Local currency for a US dollar, over the year: the IMF's, or yours and what chains on from it. After the IMF's last year, unions and pegs hold, and other rates come to offset the gap to US inflation."}
      - {name: real_gdp_lcu_bn, data_type: double, description: "Real GDP, billions of local currency at the prices of the national accounts' base year. It compounds from growth_pct. Null without a WEO."}
      - {name: nominal_gdp_lower_80_lcu_bn, data_type: double, description: "Nominal GDP at the lower end of real GDP's 80% band. It holds prices fixed, so it leaves out the risk of inflation."}
      - {name: nominal_gdp_upper_80_lcu_bn, data_type: double, description: "The same at the upper end."}
      - {name: potential_growth_pct, data_type: double, description: "Growth of the trend of real GDP, per cent, as in fct_potential_output."}
      - {name: output_gap_pct, data_type: double, description: "Real GDP over that trend, per cent; positive in a boom."}
      - {name: model_growth_pct, data_type: double, description: "Growth before your adjustments, per cent. It equals growth_pct in every other year."}
      - {name: is_adjusted, data_type: boolean, description: "Whether you adjusted this year's growth. Its bands move with it, and so do the levels from this year on."}

  - name: rpt_outlook_summary
    config: {contract: {enforced: true}}
    description: >
      One row per economy with an outlook: real GDP growth over the five years after its last known
      year, per cent a year.
    data_tests: [{unique_key: {arguments: {columns: [country_code]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: origin_year, data_type: integer, description: Last year whose growth is known.}
      - {name: method, data_type: varchar, description: "combined, or combined_history where the IMF has no forecast."}
      - {name: past_five_year_growth_pct, data_type: double, description: Average growth over the five years to the origin.}
      - {name: five_year_growth_pct, data_type: double, description: Our forecast of average growth over the next five.}
      - {name: lower_50_pct, data_type: double, description: Lower end of its 50% interval.}
      - {name: upper_50_pct, data_type: double, description: Upper end of its 50% interval.}
      - {name: lower_80_pct, data_type: double, description: Lower end of its 80% interval.}
      - {name: upper_80_pct, data_type: double, description: Upper end of its 80% interval.}
      - {name: imf_five_year_growth_pct, data_type: double, description: The IMF's forecast for the same years.}
      - {name: imf_edition, data_type: varchar, description: "The World Economic Outlook that it is from, as year and month."}
      - {name: probability_above_imf_pct, data_type: double, description: "Chance that growth exceeds the IMF's forecast: per cent of the draws."}
      - {name: history_gap_pp, data_type: double, description: "Mean growth in the Penn World Table's last ten years less the WEO's, points a year."}
      - {name: histories_differ, data_type: boolean, description: "Whether that gap is over half a point. The outlook follows the official history, and growth accounting the Penn World Table's."}
      - {name: past_ten_year_growth_pct, data_type: double, description: Average growth over the ten years to the origin.}
      - {name: five_year_per_capita_growth_pct, data_type: double, description: Our forecast of average growth per head over the next five.}
      - {name: has_foreseen_break, data_type: boolean, description: "Whether the IMF foresees a year over ten points from what history suggests, as when an oil field opens. We then lean on the IMF."}
      - {name: past_median_growth_pct, data_type: double, description: Growth in the median year of the ten to the origin.}
      - {name: world_bank_income_year, data_type: bigint, description: "Latest of the last six years for which the WDI gives real GDP per head at purchasing power parity."}
      - {name: world_bank_income_usd, data_type: double, description: "That figure (NY.GDP.PCAP.PP.KD), as a check on ours."}
      - {name: incomes_differ, data_type: boolean, description: "Whether one of the two is over a fifth higher than the other, beyond the median economy's gap."}
      - {name: is_adjusted, data_type: boolean, description: "Whether you adjusted growth in any year. If so, the figures above are your outlook's and not the model's."}
      - {name: model_five_year_growth_pct, data_type: double, description: "The model's forecast of average growth over the next five years, before your adjustments."}
      - {name: probability_at_least_pct, data_type: double, description: "If you adjusted one of the five years: the share of the model's draws that average at least your five_year_growth_pct, per cent."}
      - {name: verdict, data_type: varchar, description: "How realistic that makes your outlook, in the words of rpt_forecast_checks."}

  - name: rpt_debt_outlook
    config: {contract: {enforced: true}}
    description: >
      One row per economy and year, from ten years back to the IMF's last: general government gross debt as the IMF has it,
      and with our growth at the IMF's primary balance, interest rate and residual. It shows how debt depends on
      growth, and is no range for debt: budgets, exchange rates and bail-outs move debt far more.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: year, data_type: integer, description: "{{ doc('year') }}"}
      - {name: imf_debt_pct, data_type: double, description: "Debt in the World Economic Outlook, per cent of GDP."}
      - {name: debt_pct, data_type: double, description: "Debt with the outlook's nominal GDP, per cent of GDP: last year's, times one plus the interest rate, over one plus nominal growth, less the primary balance, plus the residual."}
      - {name: debt_if_slow_pct, data_type: double, description: "The same with real GDP at the lower end of its 80% band, and all else unchanged. In known years it equals debt_pct."}
      - {name: debt_if_fast_pct, data_type: double, description: "The same at the upper end."}
      - {name: primary_balance_pct, data_type: double, description: "The IMF's balance before interest, per cent of GDP; positive is a surplus. Where it is null, the residual holds it."}
      - {name: interest_rate_pct, data_type: double, description: "Net interest that the IMF's two balances imply, per cent of last year's debt, and at least zero. Where it is null, the residual holds the interest."}
      - {name: residual_pct, data_type: double, description: "The rest of the IMF's change in debt, such as revaluations and purchases of assets, per cent of GDP."}
      - {name: imf_depreciation_pct, data_type: double, description: "Rise in the IMF's local price of a dollar, per cent. The residual holds its effect on debt; another exchange rate of yours does not change debt_pct."}

  - name: fct_outlook_draws
    description: >
      One row per draw, economy and forecast year: 1,000 equally likely futures of the whole world,
      which agree with the outlook's bands. The share of draws in which something happens is its chance.
    data_tests: [{unique_key: {arguments: {columns: [draw, country_code, year]}}}]
    columns:
      - {name: draw, description: "1 to 1,000. Rows with the same number belong to one future, across years and economies."}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: growth_pct, description: "Growth of real GDP in the year, per cent."}
