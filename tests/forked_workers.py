"""Has a server's workers forked in a moment, where starting Python would take over a second.

A server has threads, so they are forked from a twin that was set aside before it began.
"""

import os
import signal
import socket
import threading
from contextlib import suppress

import psutil


def fork_workers():
    from scorepad.services.heavy import workers

    ours, twins = socket.socketpair()
    if not os.fork():
        ours.close()
        _fork_on_request(twins)
    twins.close()
    asking = threading.Lock()

    def start(_is_urgent):
        with asking:
            return _Worker(ours)

    workers._start = start


def _fork_on_request(server):
    from scorepad.services.heavy.inside import serve

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with suppress(OSError):
        while streams := socket.recv_fds(server, 1, 2)[1]:
            if not (pid := os.fork()):
                server.close()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                for number, stream in enumerate(streams):
                    os.dup2(stream, number)
                    os.close(stream)
                serve()
            for stream in streams:
                os.close(stream)
            server.sendall(pid.to_bytes(4))
    os._exit(0)


class _Worker:
    """With the members of a Popen."""

    def __init__(self, twin):
        (its_input, to), (from_, its_output) = os.pipe(), os.pipe()
        socket.send_fds(twin, [b"."], [its_input, its_output])
        os.close(its_input)
        os.close(its_output)
        self.stdin, self.stdout = os.fdopen(to, "wb"), os.fdopen(from_, "rb")
        self.pid = int.from_bytes(twin.recv(4))
        self._process = psutil.Process(self.pid)

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def communicate(self):
        with self.stdout, self.stdin:
            self.stdout.read()
