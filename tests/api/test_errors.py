import pytest

SCORE = "/games/points/score"
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("seats", [4.7, "4", True, None, [4], 10**30])
def test_only_an_integer_is_an_integer(public, seats):
    answer = public.post(SCORE, {"seats": seats}, refused=(422, "invalid"))
    assert answer["errors"][0]["pointer"] == "/seats"


def test_a_whole_float_is_an_integer_as_in_json_schema(public):
    assert len(public.post(SCORE, {"seats": 4.0})["seats"]) == 4


def test_unknown_fields_are_refused_by_pointer(public):
    answer = public.post(SCORE, {"seats": 2, "a/b": 1, "\ud800": 2}, refused=(422, "invalid"))
    assert {error["pointer"] for error in answer["errors"]} == {"/a~1b", "/\ud800"}


def test_a_misspelt_query_parameter_is_refused(public):
    public.get("/games/points/pad.pdf?copys=2", refused=(422, "invalid"))


@pytest.mark.parametrize("data", [b"", b"{", b'{"seats": NaN}', b"\xff\xfe", b"9" * 5000])
def test_broken_json_is_400(public, data):
    answer = public.post(SCORE, data=data, headers=JSON, refused=(400, "broken_json"))
    assert "sys." not in answer["detail"]


@pytest.mark.parametrize("data", [b"null", b"[]", b'"seats"', b"4"])
def test_a_body_that_is_not_an_object_is_invalid(public, data):
    public.post(SCORE, data=data, headers=JSON, refused=(422, "invalid"))


def test_another_media_type_is_415(public):
    plain = {"Content-Type": "text/plain"}
    public.post(SCORE, data=b"{}", headers=plain, refused=(415, "unsupported_media_type"))


@pytest.mark.parametrize(("levels", "refused"), [(20, False), (21, True), (100_000, True)])
def test_nesting_is_limited_to_twenty_levels(public, levels, refused):
    data = b"[" * levels + b"]" * levels
    answer = public.post(SCORE, data=data, headers=JSON, refused=(422, "invalid"))
    assert ("20 levels" in answer["detail"]) == refused


def test_unknown_addresses_and_methods_are_problems_too(admin):
    admin.get("/nothing", refused=(404, "not_found"))
    admin.get("/matches/a%00b", refused=(404, "not_found"))
    admin.get(f"/tournaments/a/rounds/{10**30}", refused=(404, "not_found"))
    assert "POST" in admin.delete(SCORE, refused=(405, "method_not_allowed")).headers["Allow"]


@pytest.mark.parametrize("name", ["", "   ", "a" * 101, "A\x00", "A\nB", "\ud800", 7])
def test_a_bad_name_is_refused_and_nothing_is_stored(admin, name):
    body = {"game": "points", "players": ["Ana", name]}
    answer = admin.post("/matches", body, refused=(422, "invalid"))
    assert answer["errors"][0]["pointer"] == "/players/1"
    assert admin.get("/matches")["matches"] == []
