"""What every real server in the tests needs: a port, a user and patience."""

import os
import random
import socket
import time
from contextlib import suppress

# Only a hang takes this long, however busy the machine is.
PATIENCE = 120

# Below the range that the system hands to outgoing connections, which could otherwise take a
# server's port while it restarts. Shuffled, so that test runs side by side keep apart.
_untried_ports = random.Random().sample(range(12_000, 32_000), 20_000)


def free_port():
    while True:
        port = _untried_ports.pop()
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def as_ordinary_user():
    """Arguments for Popen. PostgreSQL will not run as root."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0):
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return outcome
