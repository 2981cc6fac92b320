"""growthcast as installed, away from its clone."""

import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from support.warehouse import ROOT, Warehouse


def uv(*arguments):
    subprocess.run([find_uv_bin(), "--quiet", *arguments], check=True, cwd=ROOT)


def from_wheel(folder):
    uv("build", "--wheel", "--out-dir", folder)
    return next(folder.glob("*.whl"))


def files_in(folder):
    return {path for path in folder.rglob("*") if path.suffix != ".pyc" and path.is_file()}


def test_an_install_from_git_has_the_wheels_files(tmp_path):
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("needs a git clone")
    packages = {"wheel": from_wheel(tmp_path), "git": f"growthcast @ git+{ROOT.as_uri()}"}
    names = []
    for name, package in packages.items():
        uv("pip", "install", "--no-deps", "--target", tmp_path / name, package)
        folder = tmp_path / name / "growthcast"
        names.append({path.relative_to(folder) for path in files_in(folder)})
    assert names[0] == names[1]


def test_build_and_report_write_only_to_an_empty_folder(tmp_path):
    environment, home, desk = tmp_path / "venv", tmp_path / "home", tmp_path / "mon économie"
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--no-compile-bytecode", from_wheel(tmp_path))
    installed = files_in(environment)
    home.mkdir()
    desk.mkdir()
    variables = {"PATH": os.environ["PATH"], "HOME": str(home)}

    def growthcast(*arguments):
        program = environment / "bin" / "growthcast"
        done = subprocess.run(
            [program, *arguments], cwd=desk, env=variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    said = growthcast("build")
    assert "Penn World Table 11.0" in said
    assert "ending in 2023" in said
    growthcast("report", "Vietnam", "--out", "site")
    assert "Vietnam" in (desk / "site" / "VNM.html").read_text()

    outlooks = Warehouse(desk / "growthcast.duckdb").sql("from rpt_outlook_summary")
    assert len(outlooks) > 175
    assert files_in(environment) == installed
    assert not files_in(home)
