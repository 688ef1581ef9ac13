"""For tests that start many servers: each is forked from a process that has loaded the code."""

import multiprocessing
import os
import sys

from app.cli.main import cli
from tests.helpers.server.driver import Server

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "app.cli.serve", "app.games.ruines.game", "psycopg"])


class ForkedServer(Server):
    """As real a process as any, but it does not heed the variables that Python reads at start."""

    def _launch(self, words, cwd, variables):
        reading, writing = FORKS.Pipe(duplex=False)
        with reading, writing:
            process = FORKS.Process(target=_run, args=(words, cwd, variables, writing))
            process.start()
            return process, os.fdopen(os.dup(reading.fileno()), encoding="utf-8")

    def _wait(self):
        self.process.join()


def _run(words, cwd, variables, pipe):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(variables)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")
        os.dup2(pipe.fileno(), stream.fileno())
    cli(words)
