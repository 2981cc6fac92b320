"""The undocumented parts of dbt that growthcast/build/dbt_internals.py relies on."""

import re
import sys

from support.warehouse import ROOT

PROBE = """
import duckdb
from dbt.cli.main import dbtRunner
from growthcast.build import dbt_internals as dbt

def check(name, holds):
    assert holds, f"dbt has changed: mend {name}() in growthcast/build/dbt_internals.py"

dbt.allow_any_path()
parsed = dbtRunner().invoke(["parse", "--vars", "{sps_radius: 2}"]).result
check("manifest", dbt.manifest().nodes.keys() == parsed.nodes.keys() and dbt.manifest().unit_tests)
check("variables", {"sps_radius": 2, "tune_trials": 0}.items() <= dbt.variables().items())
check("profile_path", dbt.profile_path() == "a#b/c.duckdb")
check("allow_any_path", parsed.nodes["model.growthcast.fct_answer"].database == "c")
assert dbtRunner(parsed).invoke(["show", "--inline", "select 1"]).success
dbt.close_database()
try:
    duckdb.connect("a#b/c.duckdb", read_only=True)
except duckdb.ConnectionException:
    check("close_database", False)
"""


def test_each_private_call_still_does_what_we_need(clone):
    (clone.folder / "a#b").mkdir()
    clone.edit("profiles.yml", "'growthcast.duckdb'", "'a#b/c.duckdb'")
    clone.run(program=[sys.executable, "-c", PROBE])


def test_no_other_module_imports_more_than_dbts_runner_and_plugin():
    imported = {
        module
        for path in (ROOT / "src").rglob("*.py")
        if path.name != "dbt_internals.py"
        for module in re.findall(r"(?m)^\s*(?:from|import) (dbt\b\S*)", path.read_text())
    }
    assert imported == {"dbt.cli.main", "dbt.adapters.duckdb.plugins"}
