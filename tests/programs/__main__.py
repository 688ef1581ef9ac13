"""Installs whichever of the programs named is missing, by default of all. Fails if it cannot."""

import sys
from collections.abc import Callable, Iterator

from tests.programs import conda_forge, debian, playwright_build
from tests.programs.search import CHROMIUM, PROGRAMS, Program


def installers(program: Program) -> Iterator[Callable[[Program], None]]:
    if debian.can_install():
        yield debian.install
    if program is not CHROMIUM:
        yield conda_forge.install
        return
    if debian.has_apt():
        yield debian.unpack_chromium
    yield playwright_build.install


def provide(program: Program) -> bool:
    if program.find():
        return True
    print(f"Installing {program.name} for the tests.", file=sys.stderr)
    for install in installers(program):
        try:
            install(program)
        except Exception as error:  # rattler's errors have no narrower base.
            print(f"That way of installing {program.name} failed: {error}", file=sys.stderr)
        if program.find():
            return True
    return False


if __name__ == "__main__":
    missing = [name for name in sys.argv[1:] or PROGRAMS if not provide(PROGRAMS[name])]
    if missing:
        sys.exit(f"Could not install: {', '.join(missing)}. CONTRIBUTING.md says what to do.")
