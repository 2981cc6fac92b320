unit_tests:
  - name: growth_ranks_pair_each_decade_with_the_one_before
    description: A doubles and then stalls; B grows by half twice. An extended year sets no decade.
    model: int_growth_ranks
    given:
      - input: ref('int_country_years')
        format: csv
        rows: |
          country_code,year,real_gdp_musd,is_extended
          A,1999,100,false
          A,2009,200,false
          A,2019,200,false
          A,2020,900,true
          B,1999,100,false
          B,2009,150,false
          B,2019,225,false
    expect:
      rows:
        - {country_code: A, decade_end_year: 2019, previous_rank: 1, growth_rank: 0}
        - {country_code: B, decade_end_year: 2019, previous_rank: 0, growth_rank: 1}
