models:
  - name: dim_countries
    config: {contract: {enforced: true}}
    description: One row per economy.
    data_tests: [{unique_key: {arguments: {columns: [country_code]}}}]
    columns:
      - {name: country_code, data_type: varchar, description: "{{ doc('country_code') }}"}
      - {name: country_name, data_type: varchar, description: Short name in English.}
      - {name: imf_group, data_type: varchar, description: "The IMF's income group today: AE (advanced), EMMIE (emerging and middle-income), LIDC (low-income developing) or unclassified."}
      - {name: region, data_type: varchar, description: "World region, after the IMF's area departments."}
      - {name: is_asia_pacific, data_type: boolean, description: Whether the region is Asia and Pacific.}
      - {name: has_pwt_data, data_type: boolean, description: "Whether the Penn World Table covers it. If not, any figures in the panel are the World Economic Outlook's."}
      - {name: first_year, data_type: integer, description: First year in the panel.}
      - {name: live_origin_year, data_type: integer, description: "Last year in the panel, from which today's forecasts start."}
      - {name: published_origin_year, data_type: integer, description: "The same, leaving out your newer figures. The single methods start from this year."}

  - name: fct_country_years
    config: {contract: {enforced: true}}
    description: >
      One row per economy and year: the Penn World Table with own figures applied, extended to the
      newest published year, and the World Economic Outlook for economies that it lacks. Dollars are
      at purchasing power parity (PPP) in the release's base year, unless stated.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: year, data_type: integer, description: "{{ doc('year') }}"}
      - {name: real_gdp_musd, data_type: double, description: "Real GDP at national prices, millions of dollars (rgdpna)."}
      - {name: real_gdp_growth_pct, data_type: double, description: "Growth of real GDP, per cent."}
      - {name: real_gdp_per_capita_usd, data_type: double, description: "Real GDP per head, dollars."}
      - {name: real_gdp_per_capita_growth_pct, data_type: double, description: "Growth of real GDP per head, per cent."}
      - {name: population_millions, data_type: double, description: "Population, millions (pop)."}
      - {name: population_growth_pct, data_type: double, description: "Growth of population, per cent."}
      - {name: employment_millions, data_type: double, description: "People in work, millions (emp)."}
      - {name: capital_stock_musd, data_type: double, description: "Capital stock at national prices, millions of dollars (rnna)."}
      - {name: human_capital_index, data_type: double, description: Index of schooling and its returns (hc).}
      - {name: depreciation_pct, data_type: double, description: "Yearly depreciation of capital, per cent (delta)."}
      - {name: labour_share_pct, data_type: double, description: "Labour's share of income, per cent (labsh)."}
      - {name: expenditure_gdp_ppp_musd, data_type: double, description: "Expenditure-side GDP at chained PPPs, millions of dollars (rgdpe)."}
      - {name: output_gdp_ppp_musd, data_type: double, description: "Output-side GDP at chained PPPs, millions of dollars (rgdpo)."}
      - {name: capital_output_ratio, data_type: double, description: "Capital over GDP, at current PPPs (cn / cgdpo)."}
      - {name: consumption_output_ratio, data_type: double, description: "Consumption over GDP, at current PPPs (ccon / cgdpo)."}
      - {name: investment_share_pct, data_type: double, description: "Investment, per cent of GDP at current PPPs (csh_i)."}
      - {name: export_share_pct, data_type: double, description: "Goods exports, per cent of GDP at current PPPs (csh_x)."}
      - {name: import_share_pct, data_type: double, description: "Goods imports, per cent of GDP at current PPPs (csh_m, made positive)."}
      - {name: nominal_gdp_per_capita_usd, data_type: double, description: GDP per head in current dollars at market exchange rates.}
      - {name: is_outlier, data_type: boolean, description: "Whether the Penn World Table flags the price levels of this year as implausible (i_outlier)."}
      - {name: is_extended, data_type: boolean, description: "{{ doc('is_extended') }}"}
      - {name: growth_source, data_type: varchar, description: "Whose real GDP growth the year has: pwt, own_figures, weo or wdi."}

  - name: fct_growth_as_known
    description: >
      One row per origin, economy and year up to that origin: real GDP growth as it was published then.
      The figure is from the latest World Economic Outlook up to the next spring, or else from the panel.
    data_tests: [{unique_key: {arguments: {columns: [origin_year, country_code, year]}}}]
    columns:
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: growth_pct, description: "Growth of real GDP in that year, per cent."}
      - {name: log_growth, description: "The same in log points, which can be summed over years."}

  - name: rpt_own_figures
    description: "One row per own figure: what it replaces, or why the panel could not take it."
    data_tests: [{unique_key: {arguments: {columns: [country_code, indicator, year]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: indicator, description: The panel's column that the figure sets.}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: value, description: The figure as given.}
      - {name: is_applied, description: Whether the panel took it. A figure that is left out changes nothing.}
      - {name: reason, description: Why it was left out.}
      - {name: published_value, description: "The figure that it replaces; for GDP growth and investment, the IMF's estimate or forecast if there is one."}
      - {name: is_confirmed, description: Whether the file says that it is no slip.}
      - {name: file, description: The file's path in the data folder.}
      - {name: file_row, description: Its row in the file.}
