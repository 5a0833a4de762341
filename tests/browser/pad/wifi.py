"""A relay between browser and server, which fails the ways that hall wifi does."""

import socket
import threading
from contextlib import suppress


class Wifi:
    """The browser goes on believing that it is online, whatever happens here."""

    def __init__(self, server):
        self._server_port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._is_up = True
        self._loses_replies = False
        self.reply_lost = threading.Event()
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        self._is_up = False

    def lose_replies(self):
        """The next change reaches the server, and then the wifi drops."""
        self._loses_replies = True

    def mend(self):
        self._is_up, self._loses_replies = True, False

    def close(self):
        self.drop()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=(browser,), daemon=True).start()

    def _relay(self, browser):
        posted = threading.Event()
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self._server_port)) as server,
        ):
            threading.Thread(target=self._ask, args=(browser, server, posted), daemon=True).start()
            while (data := server.recv(65536)) and self._is_up:
                if self._loses_replies and posted.is_set():
                    self.drop()
                    self.reply_lost.set()
                    break
                browser.sendall(data)
        _hang_up(browser)

    def _ask(self, browser, server, posted):
        with suppress(OSError):
            while (data := browser.recv(65536)) and self._is_up:
                if data.startswith(b"POST ") and self._loses_replies:
                    posted.set()
                server.sendall(data)
        with suppress(OSError):
            server.shutdown(socket.SHUT_RDWR)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
