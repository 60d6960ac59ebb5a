import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
FOLDERS = PROJECT["tool"]["setuptools"]["package-dir"].values()


def test_the_wheel_holds_every_file_of_the_installed_folders_and_no_other(tmp_path):
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, tmp_path)
    litter = shutil.ignore_patterns("__pycache__", ".DS_Store")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=litter)
    files = [
        path for folder in FOLDERS for path in (tmp_path / folder).rglob("*") if path.is_file()
    ]
    (tmp_path / "engine/__pycache__").mkdir()
    (tmp_path / "engine/__pycache__/cards.cpython-311.pyc").touch()

    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True)

    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packed == {f"coeurs/{path.relative_to(tmp_path)}" for path in files}


def test_every_installed_folder_is_shown_to_mypy_and_import_linter():
    for folder in set(FOLDERS) - {"web"}:
        assert (ROOT / ".typing/coeurs" / folder).resolve() == (ROOT / folder).resolve()
