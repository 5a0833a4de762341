"""Puts the API and the pages together as one WSGI application."""

from collections.abc import Iterable
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request

from scorepad import api, web
from scorepad.api.http.problems import handle_errors
from scorepad.api.http.shortcut import with_shortcut
from scorepad.api.middleware.headers import with_standard_headers
from scorepad.api.middleware.proxies import behind_proxies
from scorepad.api.middleware.request_log import with_request_log
from scorepad.resources import resource
from scorepad.sample import Sample
from scorepad.services.activity.sender import Sender
from scorepad.services.app_state import open_app_state
from scorepad.services.archive.backups import write_in_a_worker
from scorepad.settings import Settings


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # Flask's own line holds the path, and a mangled link puts a key there.
        self.logger.error("A fault in %s", request.endpoint, exc_info=exc_info)


def create_app(settings: Settings | None = None) -> Flask:
    """Creates or migrates the database.

    Without `settings`, they come from the environment, and it sends webhooks.
    """
    if settings is None:
        return sending_webhooks(create_app(Settings.from_environment()))
    app, sample = _build_app(settings), Sample(settings, _build_app)
    app.register_blueprint(sample.routes())
    logged = with_request_log(sample.beside(app.wsgi_app), settings.admin_key)
    app.wsgi_app = behind_proxies(logged, settings)  # type: ignore[assignment,method-assign]
    return app


def sending_webhooks(app: Flask) -> Flask:
    """For an application that is going to serve. What is waiting goes out with no request."""
    app_state = app.extensions["scorepad"]
    sender = Sender(app_state.database)
    app_state.before_closing(sender.close)
    serve = app.wsgi_app

    def serve_and_wake(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            return serve(environ, start_response)
        finally:
            sender.wake()

    app.wsgi_app = serve_and_wake  # type: ignore[method-assign]
    sender.start()
    return app


def _build_app(settings: Settings) -> Flask:
    app = _App(__name__, static_folder=None, template_folder=resource("templates"))
    app.extensions["scorepad"] = app_state = open_app_state(settings)
    app_state.backups.write_elsewhere = partial(write_in_a_worker, app_state)
    # Not at once: a WSGI server may fork after this, and a thread does not survive that.
    app.before_request(app_state.schedule.start)
    api.register(app)
    for blueprint in web.blueprints():
        app.register_blueprint(blueprint)
    handle_errors(app)
    headed = with_standard_headers(with_shortcut(app, api.shortcuts()), settings.cors_origins)
    app.wsgi_app = headed  # type: ignore[assignment,method-assign]
    return app
