"""The pages. They hold no data: their scripts call the API, as any other client does."""

from flask import Blueprint

from scorepad.web import assets, desk, docs, hall, library, pad


def blueprints() -> list[Blueprint]:
    return [
        assets.blueprint,
        desk.blueprint,
        docs.blueprint,
        hall.blueprint,
        library.blueprint,
        pad.blueprint,
    ]
