{# One row for each name in the list `names`, with its country_code. An unknown or ambiguous name stops the query,
   with an error that names the SQL macro `caller_name`. The rules are those of growthcast/sources/formats/names.py,
   and a test checks that the two agree. #}
{% macro economies_named(names, caller_name) -%}
    {#- The table is named without its database, so that the macro works in a published copy too. -#}
    {%- do ref('dim_country_names') -%}
    select
        case len(codes)
            when 1 then codes[1]
            when 0 then error(concat(
                '{{ caller_name }}: ', spelling, ' matches no economy. Use its ISO code, such as VNM.'
            ))
            else error(concat(
                '{{ caller_name }}: ', spelling, ' could be ', array_to_string(codes, ' or '), '. Use the code.'
            ))
        end as country_code
    from (
        select spelling, list_sort(list_distinct(list(country_code))) as codes
        from (
            select typed.spelling, listed.country_code
            from (
                select
                    spelling,
                    -- Publishers turn names round, as in "Korea, Republic of".
                    unnest([spelling, regexp_replace(spelling, '^([^,(]+)[,(](.+)$', '\2 \1')]) as reading,
                    unnest([false, true]) as is_turned
                from (select trim(unnest(cast({{ names }} as varchar[]))) as spelling)
            ) as typed
            left join details.dim_country_names as listed
                on
                    {{ name_key('typed.reading') }} = listed.name_key
                    and (not listed.is_code or typed.reading = strip_accents(typed.reading))
            -- NGA and nga are Nigeria's code, but Nga is also Russia in Vietnamese.
            qualify rank() over (
                partition by typed.spelling
                order by
                    listed.country_code is null asc, typed.is_turned asc, listed.has_figures desc,
                    listed.is_code and not regexp_full_match(typed.spelling, '\p{Lu}\p{Ll}+') desc
            ) = 1
        )
        group by spelling
    )
{%- endmacro %}


{# A name without case, accents, spaces or punctuation, so that "Viet Nam" is "Vietnam". #}
{% macro name_key(text) -%}
    {%- set same_words = {
        'the': '', 'of': '', 'st': 'saint', 'rep': 'republic', 'dem': 'democratic',
        'is': 'islands', 'isds': 'islands', 'fed': 'federated',
    } -%}
    {#- In Indian scripts, Thai and kana, marks are part of the spelling. #}
    {%- set unaccented -%}
        if(regexp_matches({{ text }}, '[\x{900}-\x{e7f}\x{3041}-\x{30ff}]'), {{ text }}, strip_accents({{ text }}))
    {%- endset -%}
    {%- set letters -%}
        replace(replace(translate(lower({{ unaccented }}), 'ıøđł', 'iodl'), 'æ', 'ae'), '&', ' and ')
    {%- endset -%}
    case
        -- A code stays whole, so that IS is Iceland. Numeric codes lose their padding.
        when regexp_full_match({{ text }}, '[A-Za-z]{2,3}|[0-9]+') then ltrim(lower({{ text }}), '0')
        else array_to_string(list_transform(
            regexp_extract_all({{ letters }}, '[\pL\pM\pN]+'),
            lambda word: case word
                {%- for word, same in same_words.items() %} when '{{ word }}' then '{{ same }}'{% endfor %}
                else word
            end
        ), '')
    end
{%- endmacro %}


{# DuckDB 2 stores `if(...)` as a call to a function that earlier releases lack, so we supply it. #}
{% macro create_if() %}
    create or replace macro main.if(condition, if_true, if_false) as
    case when condition then if_true else if_false end
{% endmacro %}
