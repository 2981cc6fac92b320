select * from {{ ref('int_participation_paths') }}
where not coalesce(participation_pct between lowest_pct and highest_pct and lowest_pct >= 0 and highest_pct <= 100, false)
