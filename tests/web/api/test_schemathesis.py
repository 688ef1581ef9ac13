"""Requests made up from our own OpenAPI document, well formed and not. None may get a 500."""

import os
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.core.control import SkipTest

from app.settings import Settings
from tests.helpers.dice import LoadedDice
from tests.helpers.server.driver import HOST_KEY, Caller, bearer
from tests.helpers.server.threaded import hosted, loopback_listener

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "12"))


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    chosen = Settings(data=tmp_path_factory.mktemp("data"), host_key=HOST_KEY, rate_limit=0)
    with loopback_listener() as listener, hosted(chosen, LoadedDice(), listener) as client:
        yield Caller.open_campaign(client)


@pytest.mark.parametrize("mode", GenerationMode)
@pytest.mark.usefixtures("no_workers")
def test_no_request_gets_a_500(gm, mode):
    schema = schemathesis.openapi.from_dict(gm.client.get("/api/v1/openapi.json").json())
    statuses = set()
    for operation in (found.ok() for found in schema.get_all_operations()):

        @settings(
            max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
        )
        @given(operation.as_strategy(mode))
        def send(case):
            if "{id}" in case.path:
                case.path_parameters = {**case.path_parameters, "id": gm.reply["id"]}
            headers = gm.headers if "{id}" in case.path else bearer(HOST_KEY)
            reply = case.call(base_url=str(gm.client.base_url), headers=headers)
            statuses.add(reply.status_code)
            assert reply.status_code < 500
            if case.path.endswith("/seat/renew") and reply.status_code == 200:
                gm.reply.update(reply.json())

        # A route that takes nothing cannot be sent anything wrong.
        with suppress(Unsatisfiable, SkipTest):
            send()
    assert {200, 404, 422} <= statuses
