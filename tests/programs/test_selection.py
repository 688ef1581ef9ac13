"""Which tests are left out on a machine that lacks a program."""

import re
import subprocess
import sys

import pytest

from tests.helpers.server.driver import ROOT
from tests.programs.search import Program

TESTS = """
import pytest
from tests.programs.search import CADDY, NGINX
from tests.programs.selection import needs

@needs(NGINX)
def test_nginx(): pass

@needs(CADDY)
def test_caddy(): pass

def test_chromium(page): pass

def test_plain(): pass
"""
MACHINE = """
import pytest
from tests.programs.search import Program

Program.find = lambda program: program.name not in ("nginx", "chromium")

@pytest.fixture
def browser(): pass

@pytest.fixture
def page(browser): pass
"""


@pytest.mark.parametrize(
    ("options", "passed", "reported"),
    [
        ([], {"nginx", "caddy", "chromium", "plain"}, set()),
        (["--without-missing"], {"caddy", "plain"}, {"nginx", "chromium"}),
        (["-m", "not needs"], {"plain"}, set()),
    ],
)
def test_only_those_that_need_it_and_only_when_asked(tmp_path, options, passed, reported):
    (tmp_path / "test_some.py").write_text(TESTS)
    (tmp_path / "conftest.py").write_text(MACHINE)
    command = [sys.executable, "-m", "pytest", "-v", "-p", "tests.programs.selection", *options]
    variables = {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    printed = subprocess.check_output(command, cwd=tmp_path, env=variables, text=True)
    assert set(re.findall(r"::test_(\w+) PASSED", printed)) == passed
    assert set(re.findall(r"Left out: the tests that need (\w+)", printed)) == reported


def test_a_copy_that_does_not_start_is_passed_over(tmp_path, monkeypatch):
    for folder, status in (("broken", 1), ("sound", 0)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "proxy").write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / folder / "proxy").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/broken:{tmp_path}/sound")
    assert Program("proxy", ("proxy",)).find() == tmp_path / "sound/proxy"
