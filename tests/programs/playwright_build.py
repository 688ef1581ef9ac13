"""Playwright's own build of Chromium. On Linux, it needs the libraries that a desktop has."""

import os
import subprocess
import sys

from tests.programs import debian
from tests.programs.search import Program


def install(program: Program) -> None:
    home = program.home
    command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if debian.can_install():
        command.append("--with-deps")
    subprocess.run(command, env=os.environ | {"PLAYWRIGHT_BROWSERS_PATH": str(home)}, check=True)
    link = home / "bin" / program.commands[0]
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(max(home.glob("chromium_headless_shell-*/*/chrome-headless-shell")))
