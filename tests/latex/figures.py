"""Makes the gallery's five figures as TikZ, and sets them on one page: BUILD/latex/figures.pdf.

It fails on a LaTeX error, on a figure wider than its column, on text under 6 pt, and on a second
page.
"""
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from gallery import ROOT, commands_of

COLUMNS = [["chain", "walk"], ["draw", "wall", "4d"]]
PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage{tikz}
\pagestyle{empty}
\hoffset=-1in \voffset=-1in \oddsidemargin=14mm \topmargin=8mm \headheight=0pt \headsep=0pt
\textwidth=182mm \textheight=281mm \parindent=0pt \hfuzz=0.5pt
\begin{document}
"""


def run(command: str, folder: Path) -> "subprocess.CompletedProcess[str]":
    environment = dict(os.environ, PATH=f"{folder.parent}{os.pathsep}{os.environ['PATH']}")
    result = subprocess.run(command, shell=True, cwd=folder, env=environment, text=True,
                            errors="replace", stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode != 0:
        sys.exit(f"test-latex: {command}\n{result.stdout[-2000:]}{result.stderr}")
    return result


def make_figures(folder: Path) -> None:
    commands = commands_of(ROOT / "docs" / "gallery.md")
    last = max(i for i, command in enumerate(commands) if " -o figure-" in command)
    for command in commands[:last + 1]:
        result = run(re.sub(r"--dpi \d+ -o (\S+)\.png", r"-o \1.tex", command), folder)
        if "under 6 pt" in result.stderr:
            sys.exit(f"test-latex: {command}\n{result.stderr}")


def column(names: list[str]) -> str:
    figures = "\\par\\bigskip\n".join(f"\\input{{figure-{name}}}" for name in names)
    return f"\\begin{{minipage}}[t]{{8.6cm}}\\vspace{{0pt}}\n{figures}\n\\end{{minipage}}"


def main() -> None:
    folder = Path(sys.argv[1]).resolve() / "latex"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    make_figures(folder)
    body = "\\hfill\n".join(map(column, COLUMNS))
    (folder / "figures.tex").write_text(f"{PREAMBLE}{body}\n\\end{{document}}\n")
    log = run("pdflatex -interaction=nonstopmode -halt-on-error figures.tex", folder).stdout
    if "Overfull" in log or "figures.pdf (1 page" not in log:
        sys.exit(f"test-latex: the figures do not fit their page\n{log}")
    print(f"  LATEX  {folder / 'figures.pdf'}")


if __name__ == "__main__":
    main()
