import sys

import numpy as np
import pytest

from growthcast.build import fingerprints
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
