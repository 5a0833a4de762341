"""schemathesis calls every route with requests made from openapi.yaml, valid and invalid."""

from collections import Counter
from copy import deepcopy

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.clients import openapi
from tests.reliability.routes import CASES

_CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
    checks.negative_data_rejection,
]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(deepcopy(openapi()) | {"servers": []})


@pytest.fixture(scope="module")
def statuses():
    seen = Counter()
    yield seen
    print(f"\n{seen.total()} requests: {dict(sorted(seen.items()))}")


@pytest.mark.parametrize("route", CASES, ids=str)
def test_no_request_causes_a_fault_or_an_undocumented_answer(world, schema, statuses, long, route):
    operation = schema[route.template][route.method]
    ids = world.ids | route.given(world)
    # Made-up ids alone would never get past "not found".
    real = {it.name: ids[it.name] for it in operation.path_parameters}
    kinds = [operation.as_strategy(path_parameters=real)]
    if operation.body or operation.query:
        kinds.append(operation.as_strategy(GenerationMode.NEGATIVE, path_parameters=real))
    if real and long:
        kinds += [operation.as_strategy(mode) for mode in GenerationMode]
    headers = {"Authorization": f"Bearer {world.keys['admin']}"}

    @settings(max_examples=100 if long else 6 if operation.body or operation.query else 2)
    @given(st.one_of(kinds))
    def call(case):
        if route.method != "GET":
            world.reset()
        response = case.call(app=world.app, headers=headers)
        statuses[response.status_code] += 1
        case.validate_response(response, checks=_CHECKS)

    call()
