"""What a release promises, as lines of text that a later build must still give.

usage: interface.py CHECKOUT FOLDER, where CHECKOUT is the built release. It writes FOLDER's
interface.txt, which tests/install/test_released.py checks. Run it once for each release.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

COMMAND_LINES = Path(__file__).with_name("commands.txt")


def run(command: list[str], stdin: str = "", **options: Any) -> str:
    output: str = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True,
                                 **options).stdout
    return output


def typedef_facts(node: Any, tag: Any) -> Iterator[str]:
    name, parts = node["name"], tag.get("inner", [])
    if not node["type"]["qualType"].endswith(f" {name}"):
        yield f"type {name} {node['type']['qualType']}"
    elif tag["kind"] == "EnumDecl":
        yield f"name {name}"
        for value, part in enumerate(p for p in parts if p["kind"] == "EnumConstantDecl"):
            yield f"enum {part['name']} {value}"
    elif tag.get("completeDefinition"):
        fields = (f"{p['type']['qualType']}:{p['name']}" for p in parts if p["kind"] == "FieldDecl")
        yield f"struct {name} {';'.join(fields)}"
    else:
        yield f"name {name}"


def header_facts(header: Path, includes: list[str]) -> Iterator[str]:
    text = header.read_text()
    yield from (f"includes {name}" for name in re.findall(r"#include <ndhex/(.*)>", text))
    yield from (f"macro {name}" for name in dict.fromkeys(re.findall(r"#define (HEX_\w+)", text)))
    tree = run(["clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", *includes, str(header)])
    tag = None
    in_header = False
    for node in json.loads(tree)["inner"]:
        in_header = node["loc"].get("file", str(header) if in_header else "") == str(header)
        if node["kind"] in ("EnumDecl", "RecordDecl"):
            tag = node
        elif in_header and node["kind"] == "TypedefDecl":
            yield from typedef_facts(node, tag)
        elif in_header and node["kind"] == "FunctionDecl":
            kind = "inline" if node.get("inline") else "function"
            yield f"{kind} {node['name']} {node['type']['qualType']}"


def json_fields(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from json_fields(item, f"{path}.{key}")
    elif isinstance(value, list) and value:
        for item in value:
            yield from json_fields(item, f"{path}[]")
    else:
        kinds = {bool: "bool", int: "number", float: "number", str: "text", list: "empty"}
        yield f"{path} {kinds.get(type(value), 'null')}"


def program_facts(ndhex: str, commands: list[str]) -> Iterator[str]:
    """Flags and JSON fields; and for a line that starts with '=', the counts or text themselves."""
    for command in commands:
        for short, flag, value in re.findall(r"^  (?:(-\w), )?(--[\w-]+)( [A-Z]+\b)?",
                                             run([ndhex, command, "--help"]), re.M):
            for name in (short, flag) if short else (flag,):
                yield f"flag {command} {name}{' VALUE' if value else ''}"
    with tempfile.TemporaryDirectory() as folder:
        for line in COMMAND_LINES.read_text().splitlines():
            words = shlex.split(line.lstrip("= "))
            answer = json.loads(run([ndhex, *words, "--json"], cwd=folder,
                                    env={**os.environ, "XDG_STATE_HOME": folder}))
            if line.startswith("="):
                kept = answer.get("text") or [answer["crossings"], answer["winner_counts"]]
                yield f"result {line[2:]}: {json.dumps(kept)}"
            else:
                yield from (f"field {field}" for field in json_fields(answer, words[0])
                            if not field.endswith((" null", " empty")))


def main(checkout: Path, folder: Path) -> None:
    includes = [f"-I{path}" for path in checkout.glob("*/include")]
    facts = [f"{header.name} {fact}" for header in sorted(checkout.glob("*/include/ndhex/*.h"))
             for fact in header_facts(header, includes)]
    commands = sorted(path.stem for path in checkout.glob("cli/commands/*.c"))
    facts += program_facts(str(checkout / "build/ndhex"), commands)
    (folder / "interface.txt").write_text("".join(f"{fact}\n" for fact in dict.fromkeys(facts)))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
