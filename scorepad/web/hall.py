"""The hall's pages, which need no key."""

from flask import Blueprint, render_template

blueprint = Blueprint("hall_pages", __name__, url_prefix="/e/<id:tournament>")


@blueprint.get("")
def event(tournament: str) -> str:
    return render_template("hall.html", module="hall/event.js", tournament=tournament)


@blueprint.get("/players/<id:player>")
def player(tournament: str, player: str) -> str:
    return render_template(
        "hall.html", module="hall/player.js", tournament=tournament, player=player
    )


@blueprint.get("/projector")
def projector(tournament: str) -> str:
    return render_template("hall-projector.html", tournament=tournament)
