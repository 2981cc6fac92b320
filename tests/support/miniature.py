"""A clone with the real package, hooks and raw models, but so few models that it builds at once."""

import json
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from support.commands import GROWTHCAST, run
from support.warehouse import ROOT, Warehouse

REAL = [
    *("src", "macros/build", "dbt_project.yml", "profiles.yml"),
    "seeds/panel/country_code_exceptions.csv",
    "seeds/accounting/lever_ranges.csv",
    *(f"python_models/sources/raw_{name}.py" for name in ("scenarios", "targets", "folder", "weo")),
]
SCENARIO = "scenario,country,lever,from_year,to_year,value\nplan,VNM,investment_change_pp,,,{}\n"
MADE_UP = {
    "data/scenarios.csv": SCENARIO.format(2),
    "seeds/weights.csv": "weight\n10\n",
    "macros/offset.sql": """
        {% macro shifted(x) %}{{ x }} + {{ shift() }}{% endmacro %}
        {% macro shift() %}100{% endmacro %}
    """,
    "src/growthcast/methods/made_up.py": "FACTOR = 3\n",
    "python_models/int_factor.py": (
        "from growthcast.methods.made_up import FACTOR\n"
        "def model(dbt, session):\n"
        "    return dbt.ref('weights').select(f'weight * {FACTOR} as factor')\n"
    ),
    "models/int_plans.sql": """
        {{ config(materialized='view') }}
        select {{ shifted('value') }} as value from {{ ref('raw_scenarios') }}
    """,
    "models/int_radius.sql": """
        {{ config(materialized='ephemeral') }} select {{ var('sps_radius') }} as radius
    """,
    "models/fct_answer.sql": """
        select value * factor as answer, radius
        from {{ ref('int_plans') }}, {{ ref('int_factor') }}, {{ ref('int_radius') }}
    """,
    "models/fct_editions.sql": """
        select release, sum(value) as total from {{ ref('raw_weo') }} group by all
    """,
    "models/rpt_build.sql": """
        select 'Files: ' || count(*) as summary, false as is_whole from {{ ref('raw_folder') }}
    """,
    "models/_models.yml": "models: [{name: fct_answer, description: First words}]",
    "models/_unit_tests.yml": """
        unit_tests:
          - name: editions_are_summed
            model: fct_editions
            given: [{input: "ref('raw_weo')", rows: [{value: 1}, {value: 2}]}]
            expect: {rows: [{total: 3}]}
    """,
    "tests/dbt/answer_is_positive.sql": "from {{ ref('fct_answer') }} where answer < 0",
}


@dataclass(frozen=True)
class Miniature:
    folder: Path

    @classmethod
    def create(cls, folder):
        for name in REAL:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
        for name, text in MADE_UP.items():
            cls(folder).write(name, text)
        cls(folder).ship(*(Path(name).stem for name in MADE_UP))
        return cls(folder)

    def copy(self, folder):
        return Miniature(Path(shutil.copytree(self.folder, folder, symlinks=True)))

    @property
    def warehouse(self):
        return Warehouse(self.folder / "growthcast.duckdb")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def ship(self, *models):
        """Let these pass for models of the release, which run only when they are out of date."""
        with (self.folder / "src/growthcast/build/shipped_models.txt").open("a") as listed:
            print(*models, sep="\n", file=listed)

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def run(self, *arguments, program=GROWTHCAST, ok=True, **options):
        """What the command printed."""
        variables = {name: text for name, text in os.environ.items() if "GROWTHCAST" not in name}
        paths = [str(self.folder / "src"), *filter(None, [variables.get("PYTHONPATH")])]
        variables["PYTHONPATH"] = os.pathsep.join(paths)
        done = run(*arguments, program=program, cwd=self.folder, env=variables, **options)
        assert (done.returncode == 0) == ok, done.stdout + done.stderr
        return done.stdout + done.stderr

    def dbt(self, *arguments, ok=True):
        return self.run(*arguments, program=[sys.executable, "-m", "dbt.cli.main"], ok=ok)

    def build(self, *options):
        """The names of the tables and tests that `growthcast build` ran."""
        results = self.folder / "target" / "run_results.json"
        results.unlink(missing_ok=True)
        self.run("build", *options)
        ran = json.loads(results.read_text())["results"] if results.exists() else []
        ids = (result["unique_id"].split(".") for result in ran)
        return {id[3 if id[0] == "unit_test" else 2] for id in ids if id[0] != "operation"}

    def value(self, query):
        return self.warehouse.sql(query).iloc[0, 0]

    def contents(self):
        """Each table's description and rows, apart from the record of builds."""
        tables = self.warehouse.sql("""
            select table_schema || '.' || table_name, coalesce(table_comment, '')
            from information_schema.tables where table_schema != 'build'
        """)
        return {
            table: (description, self.warehouse.sql(f"from {table} order by all").to_csv())
            for table, description in tables.values
        }
