-- In our first year, inflation and depreciation lie near those of the IMF's last three, and then change gently.
{{ config(severity='warn') }}

-- Planted fault: update int_price_paths set deflator_growth_pct = 9 where country_code = 'KEN' and year > 2031
-- Planted fault: update int_price_paths set lcu_per_usd = 1.1 * lcu_per_usd where country_code = 'KEN' and year > 2031
with changes as (
    select
        country_code,
        year,
        {{ as_log_points('deflator_growth_pct') }} as inflation,
        {{ log_growth('lcu_per_usd') }} as depreciation
    from {{ ref('int_price_paths') }}
),

paces as (
    select
        *,
        -- A fifth of the way to the lasting pace is one year's share. Falling prices may stop falling at once.
        abs(arg_max(pace, year) over (partition by country_code, measure) - lag(pace) over by_year) / 4
        + if(measure = 'inflation', greatest(1, -max(pace) over before), 4) as allowed,
        greatest(pace - max(pace) over before, min(pace) over before - pace) as jump
    from (unpivot changes on inflation, depreciation into name measure value pace)
    window
        by_year as (partition by country_code, measure order by year),
        before as (partition by country_code, measure order by year rows between 3 preceding and 1 preceding)
)

select paces.* from paces
anti join {{ ref('int_weo_accounts') }} using (country_code, year)
where jump > allowed
