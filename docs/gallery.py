"""Remakes every picture that the manual shows, from the manual's own commands.

A page's `sh` commands run in order in an empty folder. One with `-o NAME.png` or
`--plot NAME.png` makes docs/images/NAME.png, if some page shows that picture. Pages named after
the build folder narrow it to their own.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, PngImagePlugin

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
# `make screenshots` remakes the first, with a browser. The command beside the second takes minutes.
MADE_APART = {"web.png", "odds.png"}


def block_lines(page: Path, language: str) -> list[str]:
    blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return "".join(blocks).replace("\\\n", " ").splitlines()


def commands_of(page: Path) -> list[str]:
    return [line for line in block_lines(page, "sh") if line.startswith("ndhex ")]


def pictures_made_by(command: str) -> list[str]:
    return re.findall(r" (?:-o|--output|--plot) ([\w.-]+\.png)\b", command)


def pictures_shown_on(page: Path) -> set[str]:
    return set(re.findall(r"images/([\w.-]+\.png)", page.read_text("utf-8"))) - MADE_APART


def find_sources(pages: list[Path]) -> dict[str, Path]:
    """The page that makes each picture. One that also shows it comes first."""
    sources = {}
    for name in sorted(set().union(*map(pictures_shown_on, pages))):
        makers = [page for page in pages
                  if any(name in pictures_made_by(command) for command in commands_of(page))]
        if not makers:
            sys.exit(f"gallery: no command in the manual makes {name}")
        sources[name] = max(makers, key=lambda page: name in pictures_shown_on(page))
    return sources


def copy_small(source: Path, target: Path) -> None:
    """In 256 colours a picture takes a third of the bytes. It keeps the game that it carries."""
    picture = PngImagePlugin.PngImageFile(source)
    texts = PngImagePlugin.PngInfo()
    for key, text in picture.text.items():
        texts.add_itxt(key, text)
    small = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2,
                                            dither=Image.Dither.NONE)
    small.save(target, optimize=True, pnginfo=texts)


def remake(page: Path, wanted: set[str], build: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = dict(os.environ, PATH=f"{build}{os.pathsep}{os.environ['PATH']}",
                           XDG_STATE_HOME=folder)
        for command in commands_of(page):
            if not wanted:
                return
            result = subprocess.run(command, shell=True, cwd=folder, env=environment, text=True,
                                    stdin=subprocess.DEVNULL, capture_output=True)
            if result.returncode != 0:
                sys.exit(f"gallery: {page.name}: {command}\n{result.stderr}")
            for name in wanted.intersection(pictures_made_by(command)):
                copy_small(Path(folder, name), IMAGES / name)
                wanted = wanted - {name}
                print(f"  DRAW   docs/images/{name}")


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    pages = [*sorted(ROOT.glob("docs/*.md")), *ROOT.glob("README.md")]
    sources = find_sources(pages)
    IMAGES.mkdir(exist_ok=True)
    for page in [Path(name).resolve() for name in sys.argv[2:]] or pages:
        remake(page, {name for name in sources if sources[name] == page}, build)
    for picture in sorted(IMAGES.iterdir()):
        if picture.name not in sources and picture.name not in MADE_APART:
            print(f"gallery: no page shows docs/images/{picture.name}", file=sys.stderr)


if __name__ == "__main__":
    main()
