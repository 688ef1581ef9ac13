"""Where each program is: on the machine, or else in `.tools`."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / ".tools"


@dataclass(frozen=True)
class Program:
    name: str
    commands: tuple[str, ...]
    """What its executable may be called, the best first."""
    version: str = "--version"
    """Arguments with which it starts and stops at once."""
    folders: tuple[str, ...] = ()
    """Patterns for where a distribution puts it, off the PATH."""

    @property
    def home(self) -> Path:
        """Where it is installed if the machine lacks it."""
        return TOOLS / self.name

    def find(self) -> Path | None:
        """One that starts: a download may have been cut short, or lack a library."""
        folders = [
            *os.get_exec_path(),
            *(folder for pattern in self.folders for folder in sorted(Path("/").glob(pattern))),
            self.home / "bin",
        ]
        found = (shutil.which(name, path=folder) for name in self.commands for folder in folders)
        return next((Path(path) for path in found if path and self._starts(path)), None)

    def _starts(self, path: str) -> bool:
        return not subprocess.run([path, *self.version.split()], capture_output=True).returncode


CHROMIUM = Program("chromium", ("chromium-headless-shell", "chromium"))
# The tests pass `-e`, which an nginx older than 1.19.5 refuses.
NGINX = Program("nginx", ("nginx",), "-e stderr -v", ("usr/sbin",))
CADDY = Program("caddy", ("caddy",), "version")
POSTGRESQL = Program("postgresql", ("initdb",), folders=("usr/lib/postgresql/*/bin",))
CURL = Program("curl", ("curl",))

PROGRAMS = {program.name: program for program in (CHROMIUM, NGINX, CADDY, POSTGRESQL, CURL)}


def path_with(program: Program) -> str:
    """A PATH for a script that calls it by name."""
    return os.pathsep.join([*os.get_exec_path(), str(executable(program).parent)])


@cache
def executable(program: Program) -> Path:
    if found := program.find():
        return found
    raise FileNotFoundError(f"This test needs {program.name}, which scripts/test installs.")
