"""Imports the module from the checkout, over the library of the build under test."""
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NDHEX_BUILD", ROOT / "build"))

os.environ["NDHEX_LIBRARY"] = str(BUILD / "libndhex.so")
sys.path.insert(0, str(ROOT / "python"))
