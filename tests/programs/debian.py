"""Debian's packages, which apt checks against the archive's signature."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import playwright

from tests.programs.search import CHROMIUM, Program

CHROMIUM_PACKAGES = (
    "chromium-headless-shell",  # A third quicker than the whole browser.
    "fonts-dejavu-core",
    "fonts-liberation",
    "libatomic1",  # For the Node.js that Playwright brings.
)
INSTALL = ("install", "--yes", "--no-install-recommends")

NODE_LAUNCHER = CHROMIUM.home / "bin/node"
"""Starts Playwright's Node.js with the libraries that were unpacked, if any were."""

FONTS = """<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <alias><family>sans-serif</family><accept><family>DejaVu Sans</family></accept></alias>
  <alias><family>system-ui</family><accept><family>DejaVu Sans</family></accept></alias>
  <alias><family>serif</family><accept><family>DejaVu Serif</family></accept></alias>
  <alias><family>monospace</family><accept><family>DejaVu Sans Mono</family></accept></alias>
</fontconfig>
"""


def has_apt() -> bool:
    return bool(shutil.which("apt-get"))


def can_install() -> bool:
    return has_apt() and os.geteuid() == 0


def install(program: Program) -> None:
    """For the whole machine."""
    _apt("update")
    _apt(*INSTALL, *(CHROMIUM_PACKAGES if program is CHROMIUM else [program.name]))


def unpack_chromium(program: Program) -> None:
    """With the libraries and the fonts that the machine lacks, and launchers that point to them."""
    home = program.home
    (home / "bin").mkdir(parents=True, exist_ok=True)
    _unpack(CHROMIUM_PACKAGES, home)
    (home / "fonts.conf").write_text(FONTS)
    libraries = sorted({str(path.parent) for path in home.rglob("lib*.so*")})
    variables = f"LD_LIBRARY_PATH={':'.join(libraries)}", f"FONTCONFIG_FILE={home}/fonts.conf"
    for launcher, target in {
        NODE_LAUNCHER: Path(playwright.__file__).with_name("driver") / "node",
        home / "bin/chromium-headless-shell": home / "usr/lib/chromium/chromium-headless-shell",
    }.items():
        launcher.write_text(f'#!/bin/sh\nexec env {shlex.join([*variables, str(target)])} "$@"\n')
        launcher.chmod(0o755)


def _unpack(packages: tuple[str, ...], home: Path) -> None:
    """Given lists and a cache of its own, apt downloads for any user."""
    with TemporaryDirectory() as scratch:
        for name in ("lists", "archives"):
            Path(scratch, name, "partial").mkdir(parents=True)
        settings = f"Dir::State::Lists={scratch}/lists", f"Dir::Cache={scratch}"
        options = [f"--option={setting}" for setting in (*settings, "Debug::NoLocking=1")]
        _apt(*options, "update")
        _apt(*options, *INSTALL, "--download-only", "--reinstall", *packages)
        for package in Path(scratch, "archives").glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, home], check=True)


def _apt(*arguments: str) -> None:
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "-qq", *arguments], env=unattended, check=True)
