"""A real server whose clock can be moved while it runs."""

import sys

from tests.processes import wait_for
from tests.servers import Server

_WITH_A_WAYWARD_CLOCK = """
import pathlib, sys, threading, time, time_machine
from scorepad.cli import main

def obey(sign, clock):
    while True:
        time.sleep(0.02)
        if sign.exists():
            clock.shift(int(sign.read_text()))
            sign.unlink()

clock = time_machine.travel(time.time()).start()
threading.Thread(target=obey, args=(pathlib.Path(sys.argv.pop(1)), clock), daemon=True).start()
main()
"""


class WaywardServer(Server):
    def __init__(self, folder):
        self._sign = folder / "shift"
        super().__init__(folder, (sys.executable, "-c", _WITH_A_WAYWARD_CLOCK, str(self._sign)))

    def shift_clock(self, seconds):
        unfinished = self._sign.with_suffix(".new")
        unfinished.write_text(str(seconds))
        unfinished.rename(self._sign)
        wait_for(lambda: not self._sign.exists(), "the clock to move")
