"""A pytest plugin: which tests need which program, and leaving out those that cannot run."""

import pytest

from tests.programs.search import CHROMIUM, POSTGRESQL, PROGRAMS, Program

FIXTURES = {"browser": CHROMIUM, "postgres": POSTGRESQL}
"""A test that uses one of these needs no marker."""

MISSING = pytest.StashKey[list[Program]]()


def needs(program: Program) -> pytest.MarkDecorator:
    return pytest.mark.needs(program.name)


def pytest_addoption(parser: pytest.Parser) -> None:
    text = "leave out the tests that need a program which is not installed"
    parser.addoption("--without-missing", action="store_true", help=text)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "needs(name): it drives a program of tests/programs")
    optional = PROGRAMS.values() if config.getoption("without_missing") else ()
    config.stash[MISSING] = [program for program in optional if not program.find()]


def pytest_itemcollected(item: pytest.Function) -> None:
    for fixture in FIXTURES.keys() & item.fixturenames:
        item.add_marker(needs(FIXTURES[fixture]))


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    def can_run(item: pytest.Item) -> bool:
        needed = (PROGRAMS[marker.args[0]] for marker in item.iter_markers("needs"))
        return not any(program in config.stash[MISSING] for program in needed)

    config.hook.pytest_deselected(items=[item for item in items if not can_run(item)])
    items[:] = filter(can_run, items)


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    for program in config.stash[MISSING]:
        text = f"Left out: the tests that need {program.name}, which is not installed."
        terminalreporter.write_line(text, yellow=True, bold=True)
