"""The installed library and program, the source archive and the Debian package."""
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NDHEX_BUILD", ROOT / "build"))
STRICT = "-Wall -Wextra -Wpedantic -Werror"
EXAMPLES = {
    "check_fills": r"^lattice: 0 draws in 100000 fills\nlattice-facet: 160 draws in 100000 fills\n"
                   r"Fill 1300 is the first:\nndhex 1\n",
    "draw_board": r"^<\?xml.*>After move 4: Player 2 to move</text>.*</svg>\n$",
    "fixed_point": r"^stirred square: 0.427024\d+ 0.527024\d+ .*\n"
                   r"ring of genes: 0.341554\d+ 0.223013\d+ 0.392774\d+ ",
    # Level 1 plays loosely, so either may win, but it is whoever moved last.
    "own_engine": r"^(?:[a-e][1-5] [a-e][1-5] ){4,12}"
                  r"(?:[a-e][1-5] \nOur engine won|\nOur engine lost), after looking at \d+ "
                  r"positions.\n$",
    "play_game": r"^player 1: [a-d][1-4]\.[1-4]\n.*(\{X\}.*){4}\nplayer 1 wins\n$",
}


def shell(command, **options):
    result = subprocess.run(["bash", "-ec", command], capture_output=True, text=True,
                            stdin=subprocess.DEVNULL, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout


def make(arguments):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}
    build = os.path.relpath(BUILD, ROOT)
    return shell(f"make BUILD={build} {arguments}", cwd=ROOT, env=environment)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    make(f"install PREFIX={folder} LDCONFIG=:")
    return folder


@pytest.fixture(autouse=True)
def away_from_the_checkout(prefix, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setenv("PKG_CONFIG_PATH", f"{prefix}/lib/pkgconfig")
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{prefix}/lib")


def do_the_three_jobs(ndhex):
    shell(f"{ndhex} play --size 3x3x3 --seats engine,random,random --time 0.01 --save game.txt")
    counts = json.loads(shell(f"{ndhex} fill --size 2x2x2 --board lattice-facet --all --json"))
    assert counts["draws"] == 30
    shell(f"{ndhex} draw game.txt -o game.png")
    assert json.loads(shell(f"{ndhex} check game.png --json"))["winner"] is not None


def test_the_installed_program_does_its_three_jobs(prefix):
    do_the_three_jobs(prefix / "bin/ndhex")


def test_each_header_compiles_alone_as_c_and_as_cxx(prefix):
    headers = " ".join(map(str, prefix.glob("include/ndhex/*.h")))
    assert "game.h" in headers
    for compiler in ("cc -x c -std=c11", "c++ -x c++ -std=c++11"):
        for header in headers.split():
            shell(f"echo '#include <ndhex/{Path(header).name}>\nint x;' | "
                  f"{compiler} {STRICT} -fsyntax-only $(pkg-config --cflags ndhex) -")


def test_all_headers_compile_together_in_either_order(prefix):
    names = sorted(path.name for path in prefix.glob("include/ndhex/*.h"))
    listed = re.findall(r"#include <ndhex/(.*)>", (prefix / "include/ndhex/ndhex.h").read_text())
    assert sorted([*listed, "ndhex.h"]) == names
    for compiler in ("cc -x c -std=c11", "c++ -x c++ -std=c++11"):
        for order in (listed, listed[::-1]):
            Path("all").write_text("".join(f"#include <ndhex/{name}>\n" for name in order))
            shell(f"{compiler} {STRICT} -fsyntax-only $(pkg-config --cflags ndhex) all")


def test_the_shared_library_exports_exactly_the_public_functions(prefix):
    library = prefix / "lib/libndhex.so"
    exported = set(shell(f"nm -D --defined-only --just-symbols {library}").split())
    text = "".join(path.read_text() for path in prefix.glob("include/ndhex/*.h"))
    declared = set(re.findall(r"^(?!static|typedef)\w[\w *]*\b(hex_\w+)\(", text, re.M))
    assert exported == declared
    assert "[libndhex.so.1]" in shell(f"readelf -d {library}")


def test_the_library_keeps_no_state_and_never_prints_or_exits(prefix):
    symbols = shell(f"nm -f sysv {prefix}/lib/libndhex.a")
    rows = [line.replace(" ", "").split("|") for line in symbols.splitlines() if "|" in line]
    assert [row[0] for row in rows if row[6] in (".data", ".bss", ".data.rel.local")] == []
    used = {row[0] for row in rows if row[2] == "U"}
    assert "malloc" in used
    assert not used & set("printf puts perror stdout stderr exit abort __assert_fail".split())
    assert [row[0] for row in rows if row[2] in "TDR" and not row[0].startswith("hex_")] == []


@pytest.mark.parametrize("source", sorted(ROOT.glob("examples/*.c")), ids=lambda path: path.stem)
def test_examples_build_on_the_installed_library_and_run(source):
    shutil.copy(source, ".")
    shell(f"cc {STRICT} {source.name} $(pkg-config --cflags --libs ndhex) -lm -o example")
    assert re.search(EXAMPLES[source.stem], shell("./example"), re.S)


def test_the_program_in_the_manual_builds_and_runs():
    manual = (ROOT / "docs/library.md").read_text()
    Path("first.c").write_text(re.search(r"```c\n(.*?)```", manual, re.S)[1])
    shell(f"cc {STRICT} first.c $(pkg-config --cflags --libs ndhex)")
    assert shell("./a.out") == "Wrote game.png\n"


def test_a_wholly_static_program_links_with_what_pkg_config_names(prefix):
    functions = shell(f"nm -D --defined-only --just-symbols {prefix}/lib/libndhex.so").split()
    shell(f"cc -static {ROOT}/examples/check_fills.c -u {' -u '.join(functions)} "
          "$(pkg-config --static --cflags --libs ndhex) -o example")
    assert "no dynamic section" in shell("readelf -d example")
    assert re.search(EXAMPLES["check_fills"], shell("./example"), re.S)


def test_the_python_example_plots_draws_against_size():
    printed = shell(f"{sys.executable} -B {ROOT}/examples/from_python.py")
    chances = dict(re.findall(r"^(\S+)  (\S+) \+-", printed, re.M))
    assert float(chances["2x2x2"]) == pytest.approx(30 / 3 ** 8, rel=0.4) and len(chances) == 5
    assert Path("draws.png").read_bytes().startswith(b"\x89PNG")


def assert_module_works_from(folder):
    script = "import ndhex; print(ndhex.Game(1, 'a1').winner, ndhex._library.lib._name)"
    printed = shell(f'PYTHONPATH={folder} LD_LIBRARY_PATH= {sys.executable} -B -c "{script}"')
    assert printed == f"1 {folder}/ndhex/libndhex.so\n"


def test_the_installed_python_module_finds_its_library(prefix):
    assert_module_works_from(next(prefix.glob("lib/python*/*-packages")))


def test_pip_installs_the_module_with_a_copy_of_the_library(tmp_path):
    shell(f"NDHEX_LIBRARY={BUILD}/libndhex.so {sys.executable} -m pip install --no-index --no-deps "
          f"--no-build-isolation --target site {ROOT}/python")
    assert_module_works_from(tmp_path / "site")


def test_the_man_page_renders_without_warnings(prefix):
    page = shell(f"groff -man -ww -Tascii -P-cbou {prefix}/share/man/man1/ndhex.1 2>warnings")
    assert "--checkpoint FILE" in page and Path("warnings").read_text() == ""


@pytest.mark.parametrize("line, offered", [
    ("fi", "fill"), ("fill --check", "--checkpoint --checkpoint-every"),
    ("draw --board ga", "gale"),
])
def test_bash_completes(prefix, line, offered):
    assert shell(f"source {prefix}/share/bash-completion/completions/ndhex; "
                 f"COMP_WORDS=(ndhex {line}); COMP_CWORD={len(line.split())}; _ndhex; "
                 'echo "${COMPREPLY[@]}"') == offered + "\n"


def test_zsh_accepts_its_completions(prefix):
    calls = shell(f"zsh -fc '_arguments() print -l -- $@; words=(ndhex fill -); CURRENT=3; "
                  f"source {prefix}/share/zsh/site-functions/_ndhex'")
    assert re.search(r"^--checkpoint\[.*\]:FILE:_files$", calls, re.M)


def test_uninstall_removes_every_file_from_a_staged_install(tmp_path):
    places = f"DESTDIR='{tmp_path}/stage area' PREFIX=/opt/hex"
    make(f"install {places}")
    assert "prefix=/opt/hex\n" in Path("stage area/opt/hex/lib/pkgconfig/ndhex.pc").read_text()
    make(f"uninstall {places}")
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == []


def test_the_archive_holds_the_sources_and_nothing_built():
    with tarfile.open(ROOT / make("dist").split()[-1]) as archive:
        names = {name.split("/", 1)[1] for name in archive.getnames()}
    assert {"Makefile", "LICENSE", ".make/setup", "cli/main.c", "docs/rules.md"} <= names
    assert not [name for name in names if name.startswith(("build/", ".git/"))]


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian")
def test_the_debian_package_names_its_dependencies_and_works():
    make("deb")
    package = max(BUILD.glob("ndhex_*.deb"))
    with_mpi = list(BUILD.glob("ndhex-mpi_*.deb"))
    depends = shell(f"dpkg-deb -f {package} Depends")
    assert "libgsl" in depends and "libcairo2" in depends and "mpi" not in depends
    if (BUILD / "ndhex-mpi").exists():
        assert re.search(r"lib\w*mpi", shell(f"dpkg-deb -f {max(with_mpi)} Depends"))
    shell(f"lintian --fail-on error --no-cfg {package} {' '.join(map(str, with_mpi))}")
    shell(f"dpkg-deb -x {package} root")
    assert "Armin Biere" in Path("root/usr/share/doc/ndhex/copyright").read_text()
    do_the_three_jobs("root/usr/bin/ndhex")
