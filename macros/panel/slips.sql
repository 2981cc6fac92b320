{# The slip that a rate in per cent looks like, or null. A rate looks like a slip if reading it another way, say as a
   fraction, brings it far nearer to the expected rate. Wars and booms fit no other reading, so they pass. The query
   needs `value`, `expected_value` and `miss`, which is the distance between the two. #}
{% macro slip_in_rate(is_steady='true') -%}
    case
        when
            value != 0 and (
                (miss > 1 and abs(100 * value - expected_value) < miss)
                or (miss > 0.5 and abs(value) < 0.1)
                -- No one publishes a rate in per cent to four decimals.
                or (miss > 0.2 and abs(value) < 0.5 and abs(value - round(value, 3)) > 1e-7)
            )
            then format('a fraction. For {0:g}%, write {0:g}.', 100 * value)
        when abs(value - 100 - expected_value) < 25
            then format('an index. For growth of {0:g}%, write {0:g}.', value - 100)
        when miss > 2 and value != round(value, 1) and abs(100 * (value - 1) - expected_value) < 1
            then format('a growth factor. For growth of {0:g}%, write {0:g}.', 100 * (value - 1))
        when
            (miss > 15 and abs(value / 10 - expected_value) < 1.5)
            -- A true rate this far from the expected one is rare, and nine in ten such rates have a decimal.
            or ({{ is_whole('value') }} and miss > 8 and (
                abs(value / 10 - expected_value) < miss / 8
                or ({{ is_steady }} and value >= 20 and abs(value / 10 - expected_value) < miss)
            ))
            then format('a decimal mark that is lost or misplaced. For {0:g}%, write {0:g}.', value / 10)
    end
{%- endmacro %}


{% macro is_whole(value) -%}
    abs({{ value }} - round({{ value }})) < 1e-9
{%- endmacro %}
