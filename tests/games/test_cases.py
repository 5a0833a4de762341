import json
from pathlib import Path

import pytest

from scorepad.errors import ScorepadError
from scorepad.games import score

CASES = json.loads((Path(__file__).parents[1] / "cases" / "rules.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[f"{case['game']}: {case['name']}" for case in CASES])
def test_a_recorded_case_gives_its_sheet_or_its_refusal(case):
    try:
        sheet = score(case["game"], case["seats"], case["entries"], case["options"])
    except ScorepadError as error:
        found = {"refused": error.code}
    else:
        found = {
            "status": sheet.status,
            "verified": sheet.verified,
            "totals": [seat.total for seat in sheet.seats],
            "places": [seat.place for seat in sheet.seats],
        }
    assert {key: found.get(key) for key in case["expect"]} == case["expect"], found
