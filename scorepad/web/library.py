"""The page of Grove's card library."""

from flask import Blueprint, render_template

blueprint = Blueprint("library_page", __name__)


@blueprint.get("/library")
def library() -> str:
    return render_template("library.html")
