"""Requests as long as the server takes, well formed or not."""

from urllib.parse import urlsplit

from app.world import limits
from tests.bench.holds.stage import played


def bodies(stage):
    gm = stage.campaign()
    page = stage.open(gm)
    walls = [["1,5", "2,5", "3,5", f"{n % 50},25"] for n in range(limits.WALLS)]
    with stage.timed("The odds of 10,000 walls whose numbers have commas"):
        gm.post(
            {"type": "scene.create", "name": "Maze", "walls": walls}, "/odds"
        ).raise_for_status()
    with stage.timed("A form of 29,000 boxes"):
        boxes = {"creatures": [f"{n:015}" for n in range(29_000)]}
        assert gm.client.post(f"{page.path}/copies", data=boxes, headers=page.headers).is_error
    for number in range(50):
        gm.invite(f"Guest {number}")
    invite = urlsplit(gm.reply["invite_url"]).path
    gm.client.get(invite).raise_for_status()
    with stage.timed("A name of 160,000 accents, at a table of 50"):
        assert gm.client.post(invite, data={"name": "é" * 160_000}).is_error
    with stage.timed(f"A command with {limits.FAULTS:,} wrong values"):
        affect = {"type": "character.affect", "impact": {"kind": "wound"}}
        assert gm.post(affect | {"characters": [0] * limits.FAULTS}).is_error


def measure():
    return played(bodies)
