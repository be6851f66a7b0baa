"""Runs the commands of the README and the manual, and follows their links.

Commands in `sh` blocks are run, a page at a time. Those in `console` blocks are slow or need a
person, so only their options are checked.
"""
import os
import re
import runpy
import shlex
import subprocess

import pytest

from conftest import BUILD, ROOT, SANITIZED

GALLERY = runpy.run_path(str(ROOT / "docs" / "gallery.py"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TARGETS = {target for path in [ROOT / "Makefile", *ROOT.glob("[!b]*/**/*.mk")]
           for target in re.findall(r"^([a-z-]+):.* ## ", path.read_text(), re.M)}

pytestmark = [pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name),
              pytest.mark.skipif(SANITIZED, reason="the commands have their own tests")]


def commands(page, language, prompt=""):
    lines = GALLERY["block_lines"](page, language)
    return [line[len(prompt):] for line in lines if line.strip() and line.startswith(prompt)]


def check_words(ndhex, line):
    words = shlex.split(line, comments=True)
    if words and words[0] in ("make", "sudo"):
        goals = words[words.index("make") + 1:] if "make" in words else []
        assert {goal for goal in goals if "=" not in goal and goal[0] != "-"} <= TARGETS, line
    for place, word in enumerate(words[:-1]):
        if re.fullmatch(r"(build/)?ndhex(-mpi)?", word) and words[place + 1].isalpha():
            known = ndhex(words[place + 1], "--help").stdout + " --help "
            for option in re.findall(r" (--[a-z-]+)", " ".join(w for w in ["", *words[place:]]
                                                               if " " not in w)):
                assert re.search(rf" {option}\s", known), line


def test_commands_work(ndhex, page):
    environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    for line in commands(page, "sh"):
        if line.startswith("make "):
            check_words(ndhex, line)
            continue
        result = subprocess.run(["sh", "-c", line], env=environment, capture_output=True, text=True,
                                stdin=subprocess.DEVNULL, timeout=120)
        assert result.returncode == 0, f"{line}\n{result.stderr}"
    for line in commands(page, "console", "$ "):
        check_words(ndhex, line)


def test_links_lead_somewhere(page):
    link = re.compile(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)')
    for target, anchor in link.findall(page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_gallery_can_remake_every_picture(page):
    assert GALLERY["pictures_shown_on"](page) <= set(GALLERY["find_sources"](PAGES))
