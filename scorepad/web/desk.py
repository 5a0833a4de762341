"""The organiser's desk."""

from flask import Blueprint, render_template

from scorepad.web.assets import release

blueprint = Blueprint("desk", __name__)


@blueprint.get("/desk")
def desk() -> str:
    files = release().files
    return render_template(
        "desk.html",
        keypads=[name.split("/")[1] for name in files if name.endswith("/keypad.js")],
        styles=[name for name in files if name.startswith("desk/") and name.endswith(".css")],
    )
