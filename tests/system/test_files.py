import sys

import duckdb
import numpy as np
import pytest

from growthcast.build import fingerprints, record
from growthcast.build.draft import drafting
from growthcast.errors import InputError
from growthcast.files import written_whole
from growthcast.methods.drivers.learners import fit_trees


def test_of_two_writers_of_a_new_file_the_second_is_refused(tmp_path):
    target = tmp_path / "round.toml"
    with pytest.raises(FileExistsError), written_whole(target, is_new=True) as slow:
        slow.write_text("slow")
        with written_whole(target, is_new=True) as quick:
            quick.write_text("quick")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["quick"]


def test_a_helper_that_is_imported_by_a_relative_name_is_part_of_the_code(tmp_path, monkeypatch):
    package = tmp_path / "growthcast"
    (package / "mine").mkdir(parents=True)
    monkeypatch.setattr(fingerprints, "PACKAGE_DIR", package)
    (package / "mine/method.py").write_text("from .helper import x\nfrom .. import other\n")
    digests = set()
    for name in ("mine/helper.py", "other.py", "mine/helper.py"):
        (package / name).write_text(f"x = {len(digests)}")
        fingerprints._imported_files.cache_clear()
        digests.add(fingerprints.code_digest.__wrapped__("growthcast.mine.method"))
    assert len(digests) == 3


def test_an_xgboost_that_will_not_load_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "xgboost", None)
    with pytest.raises(InputError, match="brew install libomp"):
        fit_trees(np.eye(3), np.ones(3), {"colsample_bytree": 1}, 1)


@pytest.mark.parametrize(("mode", "expected"), [(0o600, 0o700), (0o640, 0o750), (0o644, 0o755)])
def test_cached_figures_are_as_private_as_the_warehouse(tmp_path, monkeypatch, mode, expected):
    warehouse, results = tmp_path / "own.duckdb", tmp_path / ".growthcast_cache" / "results"
    monkeypatch.setenv("GROWTHCAST_DB", str(warehouse))
    duckdb.connect(warehouse).close()
    warehouse.chmod(mode)
    results.mkdir(parents=True, exist_ok=True)
    results.chmod(0o755)
    with drafting():
        assert results.stat().st_mode & 0o777 == expected


def test_a_users_macro_in_the_first_releases_warehouse_never_counts_as_ours():
    with duckdb.connect() as connection:
        connection.execute("""
            create schema build;
            create table build.models as select 'model.growthcast.dim_countries' as model;
            create macro decompose_growth() as 'ours';
            create macro what_if() as 'theirs';
        """)
        # A build does this twice: in its draft, and again when dbt starts.
        record.create(connection)
        record.create(connection)
        macros = connection.execute("select relation from build.nodes where kind = 'macro'")
        assert macros.fetchall() == [("main.decompose_growth()",)]
