"""Puts the API and the pages together as one WSGI application."""

from flask import Flask

from scorepad import api, web
from scorepad.api.headers import add_headers
from scorepad.api.problems import handle_errors
from scorepad.resources import resource
from scorepad.services.site import open_site
from scorepad.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    """Creates or migrates the database. Without `settings`, they come from the environment."""
    app = Flask(__name__, static_folder=None, template_folder=resource("templates"))
    app.extensions["scorepad"] = open_site(settings or Settings.from_environment())
    api.register(app)
    for blueprint in web.blueprints():
        app.register_blueprint(blueprint)
    handle_errors(app)
    app.after_request(add_headers)
    return app
