{# Each numeric setting: its SQL type, its range, and whether it may be left unset. #}
{% macro numeric_settings() %}
    {{ return({
        'last_data_year': {'type': 'integer', 'low': 1980, 'high': 2100, 'optional': true},
        'end_year': {'type': 'integer', 'low': 1981, 'high': 2100, 'optional': true},
        'frontier_growth_pct': {'type': 'double', 'low': 0, 'high': 5, 'optional': true},
        'analogue_window_years': {'type': 'integer', 'low': 1, 'high': 30},
        'analogue_top_pct': {'type': 'double', 'low': 0.01, 'high': 100},
        'sps_radius': {'type': 'double', 'low': 0.01, 'high': 100},
        'rca_min_population_millions': {'type': 'double', 'low': 0, 'high': 1000},
        'rca_min_exports_musd': {'type': 'double', 'low': 0, 'high': 1000000},
        'tune_trials': {'type': 'integer', 'low': 0, 'high': 10000},
    }) }}
{% endmacro %}


{% macro check_settings() %}
    {% set known = ['pwt_release'] + numeric_settings() | list %}
    {% for name in invocation_args_dict.get('vars', {}) if name not in known %}
        {{ stop_build('There is no setting ' ~ name ~ '. The settings are: ' ~ known | join(', ') ~ '.') }}
    {% endfor %}

    {% for name, rule in numeric_settings().items() if not (rule.optional and var(name) is none) %}
        {% set is_whole = rule.type == 'integer' %}
        {% set pattern = '[0-9]+' if is_whole else '[0-9]*[.]?[0-9]+' %}
        {% if not modules.re.fullmatch(pattern, var(name) | string)
            or not rule.low <= var(name) | float <= rule.high %}
            {{ stop_build(
                'The setting ' ~ name ~ ' is ' ~ var(name) ~ ', but must be a '
                ~ ('whole ' if is_whole) ~ 'number from ' ~ rule.low ~ ' to ' ~ rule.high ~ '.'
            ) }}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# The settings as one row, in the order of their names. #}
{% macro settings_row() %}
    select
        cast({{ text_literal(var('pwt_release')) }} as varchar) as pwt_release
        {%- for name, rule in numeric_settings().items() %},
        cast({{ text_literal(var(name)) }} as {{ rule.type }}) as {{ name }}
        {%- endfor %}
{% endmacro %}


{% macro known_by_cutoff(year) -%}
    {{ year }} <= {{ (var('last_data_year') or 9999) | int }}
{%- endmacro %}


{% macro text_literal(value) -%}
    {{ 'null' if value is none else "'" ~ value | string | replace("'", "''") ~ "'" }}
{%- endmacro %}
