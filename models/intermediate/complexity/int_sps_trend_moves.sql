-- One row per protocol, measure, economy, origin and horizon: SPS plus the paper's trend terms,
-- an OLS without a constant of SPS's past errors on the last two years' growth.
with incomes as (
    select * from {{ ref('int_sps_incomes') }}
),

raw_cases as (
    select
        moves.protocol,
        moves.measure,
        moves.country_code,
        moves.origin_year,
        moves.horizon_years,
        moves.income_change,
        at_origin.log_growth as recent_growth,
        year_before.log_growth as earlier_growth,
        at_target.log_income - at_origin.log_income - moves.income_change as shortfall,
        -- The paper fits once, on windows that end by 2005.
        case when moves.protocol = 'paper' then 2005 else moves.origin_year end as fitted_to_year
    from {{ ref('int_sps_moves') }} as moves
    inner join incomes as at_origin
        on
            moves.measure = at_origin.measure
            and moves.country_code = at_origin.country_code
            and moves.origin_year = at_origin.year
    inner join incomes as year_before
        on
            moves.measure = year_before.measure
            and moves.country_code = year_before.country_code
            and moves.origin_year = year_before.year + 1
    left join incomes as at_target
        on
            moves.measure = at_target.measure
            and moves.country_code = at_target.country_code
            and moves.origin_year + moves.horizon_years = at_target.year
    where year_before.log_growth is not null
),

-- A few economies with newer figures than the rest are no world: they use the year before.
world_means as (
    select
        measure,
        horizon_years,
        origin_year,
        avg(recent_growth) as recent_mean,
        avg(earlier_growth) as earlier_mean
    from raw_cases
    where protocol = 'standard'
    group by measure, horizon_years, origin_year
    qualify 2 * count(*) >= max(count(*)) over (partition by measure, horizon_years order by origin_year)
),

-- Less the world's mean: in raw growth, as the paper has it, the fit carries a world boom forward.
cases as (
    select
        raw_cases.*,
        raw_cases.recent_growth - if(raw_cases.protocol = 'standard', world_means.recent_mean, 0) as recent,
        raw_cases.earlier_growth - if(raw_cases.protocol = 'standard', world_means.earlier_mean, 0) as earlier
    from raw_cases
    asof left join world_means
        on
            raw_cases.measure = world_means.measure
            and raw_cases.horizon_years = world_means.horizon_years
            and raw_cases.origin_year >= world_means.origin_year
),

sums_by_target_year as (
    select
        protocol,
        measure,
        horizon_years,
        origin_year + horizon_years as target_year,
        sum(count(*)) over known as case_count,
        sum(sum(recent * recent)) over known as recent_square,
        sum(sum(earlier * earlier)) over known as earlier_square,
        sum(sum(recent * earlier)) over known as cross_product,
        sum(sum(recent * shortfall)) over known as recent_shortfall,
        sum(sum(earlier * shortfall)) over known as earlier_shortfall
    from cases
    where shortfall is not null
    group by protocol, measure, horizon_years, origin_year
    window known as (partition by protocol, measure, horizon_years order by origin_year)
),

fits as (
    select
        protocol,
        measure,
        horizon_years,
        target_year,
        recent_square * earlier_square - pow(cross_product, 2) as determinant,
        (earlier_square * recent_shortfall - cross_product * earlier_shortfall)
        / determinant as recent_weight,
        (recent_square * earlier_shortfall - cross_product * recent_shortfall)
        / determinant as earlier_weight
    from sums_by_target_year
    where case_count >= 30 and determinant > 1e-9 * recent_square * earlier_square
)

select
    cases.protocol,
    cases.measure,
    cases.country_code,
    cases.origin_year,
    cases.horizon_years,
    cases.income_change + fits.recent_weight * cases.recent
    + fits.earlier_weight * cases.earlier as income_change
from cases
asof inner join fits
    on
        cases.protocol = fits.protocol
        and cases.measure = fits.measure
        and cases.horizon_years = fits.horizon_years
        and cases.fitted_to_year >= fits.target_year
