"""Runs the built program as a user would, in a folder of its own."""
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NDHEX_BUILD", ROOT / "build"))
SANITIZED = "NDHEX_SANITIZED" in os.environ


class Program:
    path = str(BUILD / "ndhex")

    def __call__(self, *args, status=0, stdin="", **options):
        """Runs ndhex, checks its exit status, and returns the finished process."""
        result = subprocess.run([self.path, *map(str, args)], input=stdin, encoding="utf-8",
                                capture_output=True, timeout=120, **options)
        assert result.returncode == status, result.stderr
        assert "Sanitizer" not in result.stderr and "runtime error" not in result.stderr
        return result

    def json(self, *args, **options):
        return json.loads(self(*args, "--json", **options).stdout)

    def error(self, *args, status, **options):
        """Returns the message of a run that must fail and print no answer."""
        result = self(*args, status=status, **options)
        assert result.stdout == ""
        return result.stderr


@pytest.fixture
def ndhex(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return Program()
