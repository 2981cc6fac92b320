-- One row per series, economy and year: the user's published one, ours, and the bundled one.
{% set lowest_log_fitness = -10 %}
{% set two_digit = 'two-digit product groups' %}
{% set mixed = ', some of them mixed' %}

with levels as (
    select
        scores.year,
        case
            when max(length(scores.product_code)) = 2 then '{{ two_digit }}'
            else count(*) || ' products'
        end || if(bool_or(products.is_mixed_group), '{{ mixed }}', '') as product_level,
        max(length(scores.product_code)) > 2 as is_detailed
    from {{ ref('fct_product_complexity') }} as scores
    inner join {{ ref('dim_products') }} as products on scores.product_code = products.product_code
    group by scores.year
),

computed as (
    select
        scores.*,
        'Computed from the trade files: ' || count(*) over (partition by scores.year)
        || ' economies and ' || levels.product_level || '.' as source_note,
        levels.is_detailed
    from {{ ref('int_economy_complexity') }} as scores
    inner join levels on scores.year = levels.year
),

published as (
    select
        country_code,
        year,
        fitness,
        'Published series in ' || file || '.' as source_note
    from {{ ref('raw_published_fitness') }}
    -- The reader has checked that overlapping files agree.
    qualify row_number() over (partition by country_code, year order by file) = 1
),

candidates as (
    select
        1 as preference,
        'published' as fitness_source,
        published.* replace (
            published.source_note
            || coalesce(replace(computed.source_note, 'Computed', ' ECI and diversity'), '')
                as source_note
        ),
        true as is_detailed,
        computed.eci,
        computed.diversity,
        computed.is_in_main_network
    from published
    left join computed
        on published.country_code = computed.country_code and published.year = computed.year
    union all by name
    select
        2 as preference,
        'trade_files' as fitness_source,
        *
    from computed
    union all by name
    select
        3 as preference,
        'bundled' as fitness_source,
        'Bundled series, computed from BACI in {{ two_digit }}{{ mixed }}.' as source_note,
        false as is_detailed,
        * exclude (release, file)
    from {{ ref('raw_bundled_fitness') }}
)

select
    country_code,
    year,
    fitness,
    -- How far a decaying fitness has fallen shows only how long the iteration ran.
    ln(greatest(fitness, exp({{ lowest_log_fitness }}))) as log_fitness,
    fitness < exp({{ lowest_log_fitness }}) as is_floored,
    eci,
    diversity,
    is_in_main_network,
    iterations,
    has_converged,
    fitness_source,
    source_note,
    is_detailed,
    preference
from candidates
where {{ known_by_cutoff('year') }}
