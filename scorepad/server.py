"""Serves Scorepad with waitress, and says how to reach it."""

import errno
import logging
import select
import signal
import socket
import sys
from contextlib import closing, suppress
from dataclasses import replace
from io import StringIO
from typing import Any

import click
import segno
from waitress import create_server

from scorepad import __version__, limits
from scorepad.app import create_app
from scorepad.errors import CannotStart
from scorepad.services.addresses import key_link, network_addresses
from scorepad.services.keys import server_keys
from scorepad.services.site import Site
from scorepad.settings import Settings

_EVERY_INTERFACE = ("0.0.0.0", "::")
# Windows' select() holds 512 sockets; elsewhere poll() has no such limit.
_CONNECTIONS = 2000 if hasattr(select, "poll") else 450
_THREADS = 8


def serve(settings: Settings, host: str, port: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # A queue of requests is what a busy hall looks like, and no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with closing(_listen(host, port)) as listener:
        app = create_app(replace(settings, listens_everywhere=host in _EVERY_INTERFACE))
        with closing(app.extensions["scorepad"]) as site:
            server: Any = create_server(
                app,
                sockets=[listener],
                threads=_THREADS,
                connection_limit=_room_for_connections(),
                asyncore_use_poll=True,
                max_request_body_size=limits.UPLOAD_UNPACKED_BYTES,
                ident="Scorepad",
            )
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                _announce(site, address_for_tablets(settings, host, listener.getsockname()[1]))
                server.run()


def address_for_tablets(settings: Settings, host: str, port: int) -> str:
    if host in _EVERY_INTERFACE:
        host = next(iter(network_addresses()), "localhost")
    return settings.public_url or f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                "port_in_use",
                f"Port {port} is in use. Is Scorepad running already? "
                "If not, choose another port with --port.",
            ) from error
        raise CannotStart(
            "cannot_listen",
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port.",
        ) from error


def _room_for_connections() -> int:
    if sys.platform == "win32":
        return _CONNECTIONS
    import resource

    # macOS allows 256 open files until it is asked for more.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _CONNECTIONS
    if soft != resource.RLIM_INFINITY and soft < wanted:
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted // 2


def _announce(site: Site, address: str) -> None:
    click.echo(f"Scorepad {__version__} is serving at {address}")
    click.echo(f"Data: {site.database.file or 'PostgreSQL'}")
    if not sys.stdout.isatty():
        click.echo("Keys are kept out of logs. To see them, run: scorepad keys")
        return
    admin, home = (key_link(address, key.role, key.key) for key in server_keys(site))
    click.echo(f"\nTo keep score at home, scan this with a tablet or phone:\n\n{_qr_code(home)}")
    click.echo(f"  {home}\n\nTo run a tournament, open the desk:\n\n  {admin}\n")
    click.echo("Press Ctrl+C to stop.")


def _qr_code(link: str) -> str:
    code, drawing = segno.make(link, error="l", micro=False), StringIO()
    try:
        "▀▄█".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        code.terminal(drawing, border=2)
    else:
        code.terminal(drawing, border=2, compact=True)
    return drawing.getvalue()
