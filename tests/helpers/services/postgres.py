"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg

from tests.helpers.server.driver import eventually, free_port
from tests.programs.search import POSTGRESQL, executable

PASSWORD = "a-database-password"
OWNER = {"user": "nobody"} if os.geteuid() == 0 else {}
"""PostgreSQL refuses to run as root."""


class Postgres:
    def __init__(self, folder):
        self._programs, self._folder = executable(POSTGRESQL).resolve().parent, Path(folder)
        self._port, self._numbers = free_port(), count()
        (self._folder / "password").write_text(PASSWORD)
        if OWNER:
            shutil.chown(folder, **OWNER)
        options = "-D data -U tablee -A scram-sha-256 --pwfile password -E UTF8 --no-locale -N"
        assert self._run("initdb", options).wait() == 0, (self._folder / "log").read_text()
        self.start()

    def start(self):
        options = f"-D data -h 127.0.0.1 -p {self._port} -c unix_socket_directories= -c fsync=off"
        self._process = self._run("postgres", options)
        eventually(self._answers)

    def stop(self):
        """It cuts every connection."""
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    @property
    def pid(self):
        return self._process.pid

    def new_database(self):
        """Its address."""
        name = f"tablee_{next(self._numbers)}"
        with psycopg.connect(self._address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._address(name)

    def _address(self, name):
        return f"postgresql://tablee:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(self._address("postgres")):
            return True

    def _run(self, program, options):
        command = [self._programs / program, *options.split()]
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log, **OWNER)


@contextmanager
def locked(address, table):
    with psycopg.connect(address) as connection:
        connection.execute(f"LOCK TABLE {table} IN ACCESS EXCLUSIVE MODE")
        yield connection


@contextmanager
def running():
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        try:
            yield postgres
        finally:
            postgres.stop()
