"""conda-forge's builds, for Linux and macOS. rattler checks each against the index's digest."""

import asyncio

import rattler

from tests.programs.search import Program


def install(program: Program) -> None:
    async def solve_and_install() -> None:
        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], [program.name], virtual_packages=machine)
        await rattler.install(packages, program.home, show_progress=False)

    asyncio.run(solve_and_install())
