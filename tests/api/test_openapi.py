from scorepad.api.openapi import openapi_yaml
from scorepad.games.registry import GAMES
from tests.clients import openapi, validator
from tests.servers import ROOT


def test_openapi_yaml_is_up_to_date():
    stored = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    stale = stored != openapi_yaml()
    assert not stale, "Run: scorepad openapi > openapi.yaml"


def test_every_route_of_the_api_is_documented(app):
    served = {
        rule.endpoint.partition(".")[2]
        for rule in app.url_map.iter_rules()
        if rule.rule.startswith(("/api/", "/healthz"))
    }
    documented = [
        operation["operationId"]
        for path in openapi()["paths"].values()
        for method, operation in path.items()
        if method != "parameters"
    ]
    assert sorted(documented) == sorted(served)


def test_each_form_of_entry_has_a_schema_that_takes_its_example_and_no_more():
    for form in {form for game in GAMES.values() for form in game.entry_schemas}:
        name = form.__name__.removesuffix("Schema")
        [example] = openapi()["components"]["schemas"][name]["examples"]
        schema = validator(f"#/components/schemas/{name}")
        assert schema.is_valid(example)
        assert not schema.is_valid(example | {"colour": "green"})
