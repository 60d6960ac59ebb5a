"""The README's commands run as written. `scripts/check` is what runs this."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.servers import COEURS, PATIENCE, Server, environment

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def blocks(language):
    readmes = "".join(path.read_text("utf-8") for path in ROOT.glob("README*.md"))
    return re.findall(rf"```{language}\n(.*?)```", readmes, re.S)


COMMANDS = {
    tuple(shlex.split(line, comments=True)) for block in blocks("sh") for line in block.splitlines()
}


def test_the_run_script_serves_the_page_from_any_folder_and_the_sample_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings = {
        "COEURS_PORT": "0",
        "COEURS_NO_BROWSER": "1",
        "COEURS_DATABASE": "sqlite:///coeurs.db",
    }
    with Server(tmp_path, command=[ROOT / "scripts/run"], **settings) as server:
        assert "Cœurs" in httpx.get(server.url, trust_env=False).text
        (sample,) = blocks("python")
        code = sample.replace("http://127.0.0.1:8000", server.url)
        totals = subprocess.check_output([sys.executable, "-c", code], timeout=PATIENCE)
    assert max(map(int, re.findall(rb"\d+", totals))) >= 100


@pytest.mark.parametrize(
    "command", sorted(COMMANDS - {("scripts/run",), ("scripts/check",)}), ids=" ".join
)
def test_each_other_command_runs(command, tmp_path):
    assert command[0] == "coeurs"
    assert subprocess.check_output(
        [*COEURS, *command[1:]],
        stdin=subprocess.DEVNULL,
        env=environment(COEURS_FOLDER=str(tmp_path)),
        timeout=PATIENCE,
    )


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_docs_leads_somewhere():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            assert not anchor or anchor in anchors(target), (page.name, file, anchor)
