"""For pip: builds libndhex in the checkout, and puts a copy inside the package."""
import os
import re
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
WORK = BUILD / "python"


class BuildWithLibrary(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        library = os.environ.get("NDHEX_LIBRARY")
        if not library:
            library = str(BUILD / "libndhex.so")
            subprocess.run(["make", f"-j{os.cpu_count()}", "build/libndhex.so"], cwd=ROOT,
                           check=True)
        package = Path(self.build_lib, "ndhex")
        package.mkdir(parents=True, exist_ok=True)
        shutil.copy(library, package / "libndhex.so")


class WithMachineCode(Distribution):  # type: ignore[misc]
    def has_ext_modules(self) -> bool:
        return True


WORK.mkdir(parents=True, exist_ok=True)
HEADER = (ROOT / "base/include/ndhex/api.h").read_text()
setup(version=re.findall(r'#define HEX_VERSION "(.*)"', HEADER)[0],
      cmdclass={"build_py": BuildWithLibrary}, distclass=WithMachineCode,
      options={"build": {"build_base": str(WORK)}, "egg_info": {"egg_base": str(WORK)}})
