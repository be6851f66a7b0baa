"""Each folder of tests/released holds what a release promised, and files that it saved."""
import json
import os
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NDHEX_BUILD", ROOT / "build"))
INTERFACE = runpy.run_path(str(ROOT / "tests/released/interface.py"))
NDHEX = str(BUILD / "ndhex")

pytestmark = pytest.mark.parametrize(
    "release", sorted(path.parent for path in ROOT.glob("tests/released/*/interface.txt")),
    ids=lambda path: path.name)


def facts_of(release):
    return (release / "interface.txt").read_text().splitlines()


def same_type(a, b):
    return f'_Static_assert(__builtin_types_compatible_p({a}, {b}), "{a}");'


def struct_checks(name, detail):
    fields = [field.split(":") for field in detail.split(";")]
    yield f"struct old_{name} {{ {''.join(f'__typeof__({t}) {f};' for t, f in fields)} }};"
    for kind, field in fields:
        yield same_type(f"__typeof__((({name} *)0)->{field})", kind)
        yield (f"_Static_assert(offsetof({name}, {field}) == offsetof(struct old_{name}, {field}),"
               f' "{name}.{field}");')
    if fields[0][1] != "struct_size" and name not in LIBRARY_OWNED:
        yield f'_Static_assert(sizeof({name}) == sizeof(struct old_{name}), "{name}");'


# Callers only ever hold a pointer to one of these, so it may grow.
LIBRARY_OWNED = {"hex_group", "hex_link"}


def c_checks(kind, name, detail=""):
    if kind == "struct":
        return "\n".join(struct_checks(name, detail))
    return {
        "includes": f"#ifndef NDHEX_{name.upper().replace('.', '_')}\n#error {name}\n#endif",
        "macro": f"#ifndef {name}\n#error {name}\n#endif",
        "name": f"{name} *a_{name};",
        "type": same_type(name, detail),
        "enum": f'_Static_assert({name} == {detail}, "{name}");',
        "inline": same_type(f"__typeof__({name})", detail),
        "function": same_type(f"__typeof__({name})", detail) + f" void *a_{name} = {name};",
    }[kind]


def test_a_program_on_any_one_header_compiles_and_links_as_before(release, tmp_path):
    sources = {}
    for header, fact in (line.split(" ", 1) for line in facts_of(release)):
        if header.endswith(".h"):
            sources.setdefault(header, [f"#include <ndhex/{header}>"])
            sources[header].append(c_checks(*fact.split(" ", 2)))
    assert len(sources) >= 20
    for header, lines in sources.items():
        (tmp_path / f"{header}.c").write_text("\n".join(lines) + "\n")
    result = subprocess.run(
        ["cc", "-shared", "-fPIC", "-fcommon", "-include", "stddef.h", "-include", "stdbool.h",
         *(f"-I{path}" for path in ROOT.glob("*/include")), *tmp_path.glob("*.c"),
         "-Wl,--no-undefined", BUILD / "libndhex.so.1", "-o", tmp_path / "program.so"],
        capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_flags_json_fields_presets_and_seeds_are_as_they_were(release):
    promised = [fact for fact in facts_of(release) if not fact.split()[0].endswith(".h")]
    commands = sorted({fact.split()[1] for fact in promised if fact.startswith("flag ")})
    kept = set(INTERFACE["program_facts"](NDHEX, commands))
    assert [fact for fact in promised if fact not in kept] == []


def test_what_it_saved_opens_whole(release, tmp_path):
    """saved.json gives command lines on the files beside it, and the release's own answers."""
    shutil.copytree(release / "saved", tmp_path, dirs_exist_ok=True)
    for line, wanted in json.loads((release / "saved.json").read_text()).items():
        answer = json.loads(INTERFACE["run"]([NDHEX, *line.split(), "--json"], cwd=tmp_path))
        assert {key: answer[key] for key in wanted} == wanted, line
