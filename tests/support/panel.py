"""Running the panel's SQL over a built warehouse, with some of its inputs replaced."""

import re

import duckdb
import pandas as pd

# In the order in which they read each other.
MODELS = [
    *("stg_pwt", "stg_wpp", "stg_own_figures", "int_file_choices", "int_population_by_age"),
    *("int_pwt_releases", "int_settings"),
    *("int_pwt_with_extracts", "int_pwt", "int_recent_growth", "int_base_panel"),
    *("int_panel_years", "int_own_figure_rows", "int_own_figures", "int_extended_levels"),
    *("int_own_figure_comparisons", "int_own_figure_checks", "int_current_panel"),
    *("int_country_years", "int_countries", "int_origins", "int_newer_years"),
    "int_updated_forecasts",
    *("fct_country_years", "dim_countries", "rpt_own_figures", "rpt_build"),
    *("int_adjustment_checks", "rpt_sources", "rpt_build_notes"),
]
_RELATION = re.compile(r'"growthcast"\."\w+"\."(\w+)"')
_SCHEMAS = ["main", "details", "papers", "intermediate", "staging", "raw", "seeds"]


class Panel:
    """Tables made here hide the warehouse's of the same name. No hook runs, so no slip stops it."""

    def __init__(self, warehouse, compiled):
        self.compiled = {name: _RELATION.sub(r"\1", compiled[name]) for name in MODELS}
        self.connection = duckdb.connect(config={"threads": 1})
        self.connection.execute(f"attach '{warehouse.path}' as growthcast (read_only)")
        path = ",".join(["memory.main", *(f"growthcast.{schema}" for schema in _SCHEMAS)])
        self.connection.execute(f"set search_path = '{path}'")

    def rebuild(self, until=MODELS[-1], **inputs):
        """Replace tables by queries or frames, then run each model that follows from them."""
        for name, rows in inputs.items():
            if not isinstance(rows, str):
                self.connection.register("frame", rows)
                rows = "from frame"
            self.connection.execute(f"create or replace table memory.main.{name} as {rows}")
        changed = set(inputs)
        for name in MODELS[: MODELS.index(until) + 1]:
            query = self.compiled[name]
            if name not in inputs and changed & set(re.findall(r"\w+", query)):
                self.connection.execute(f"create or replace table memory.main.{name} as {query}")
                changed.add(name)
        return self

    def sql(self, query, *parameters):
        return self.connection.execute(query, parameters).df()

    def notes(self):
        return "\n".join(self.sql("from rpt_build_notes order by position")["note"])


def own_figures(figures, is_confirmed=False):
    """raw_own_figures, from a frame or from rows of code, indicator, year and value."""
    frame = pd.DataFrame(figures, columns=["country_code", "indicator", "year", "value"])
    rows = range(2, len(frame) + 2)
    return frame.astype({"year": "int32", "value": "float64"}).assign(
        file="own_figures.csv", file_row=rows, is_confirmed=is_confirmed
    )
