"""A server that is forked with its modules imported already, and so starts in a moment."""

import multiprocessing
import os
import shutil

from tests.forked_workers import fork_workers
from tests.processes import PATIENCE
from tests.servers import SCOREPAD, Server, clean_environment

if "forkserver" in multiprocessing.get_all_start_methods():
    _context = multiprocessing.get_context("forkserver")
    _context.set_forkserver_preload(["pytest", "tests.warm", __name__])
else:
    _context = multiprocessing.get_context("spawn")


class ForkedServer(Server):
    forks_workers = hasattr(os, "fork")

    def spawn(self, arguments, environment):
        if self.command != SCOREPAD:
            return super().spawn(arguments, environment)
        return _fork(arguments, environment, self.log, self.forks_workers)

    def command_succeeds(self, *arguments):
        """Another subcommand, on this server's data."""
        said = self.log.with_stem(arguments[0])
        environment = clean_environment(**self.settings | {"SCOREPAD_DATA": str(self.data)})
        process = _fork([*map(str, arguments)], environment, said, False)
        assert process.wait(PATIENCE) == 0, said.read_text()

    def check(self):
        """`scorepad check` must find nothing wrong."""
        self.command_succeeds("check")

    def with_database(self, migrated_file):
        """Spares an empty server its migrations."""
        if "SCOREPAD_DATABASE_URL" not in self.settings:
            self.data.mkdir(parents=True)
            shutil.copy(migrated_file, self.data / migrated_file.name)
        return self


class ServerWithOwnWorkers(ForkedServer):
    """Its workers are its children, started as they are for users, and with its limits."""

    forks_workers = False


class _Process(_context.Process):
    """With the methods of a Popen."""

    def poll(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout):
        self.join(timeout)
        assert self.exitcode is not None, "The process has not ended."
        return self.exitcode


def _fork(*arguments):
    process = _Process(target=_run, args=arguments, daemon=True)
    process.start()
    return process


def _run(arguments, environment, log, forks_workers):
    from scorepad.cli import main

    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    if forks_workers:
        fork_workers()
    main(arguments)
