"""A server that is forked with its modules imported already, and so starts in a moment."""

import multiprocessing
import os

from tests.servers import Server

if "forkserver" in multiprocessing.get_all_start_methods():
    _context = multiprocessing.get_context("forkserver")
    _context.set_forkserver_preload(
        ["pytest", "psycopg", "scorepad.cli", "scorepad.server", __name__]
    )
else:
    _context = multiprocessing.get_context("spawn")


class ForkedServer(Server):
    def spawn(self, arguments, environment):
        process = _Process(target=_run, args=(arguments, environment, self.log), daemon=True)
        process.start()
        return process


class _Process(_context.Process):
    """With the methods of a Popen."""

    def poll(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout):
        self.join(timeout)
        assert self.exitcode is not None, "The server has not ended."
        return self.exitcode


def _run(arguments, environment, log):
    from scorepad.cli import main

    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    main(arguments)
