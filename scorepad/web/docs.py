"""The API's reference, shown with Swagger UI's own files so that it needs no internet."""

from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, render_template, send_file, send_from_directory

from scorepad.resources import resource

blueprint = Blueprint("docs", __name__)

_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_MEDIA_TYPES = {"swagger-ui-bundle.js": "text/javascript", "swagger-ui.css": "text/css"}


@blueprint.get("/docs")
def reference() -> str:
    return render_template("docs.html")


@blueprint.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def swagger_ui(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name, mimetype=_MEDIA_TYPES[name])


@blueprint.get("/openapi.yaml")
def document() -> Response:
    return send_file(resource("openapi.yaml"), "application/yaml")
