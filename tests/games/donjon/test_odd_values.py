"""Whatever is typed in a command, a sheet or a table, the campaign can still be read and played."""

import random

from app.games import GAMES
from app.games.donjon.sheet import Characteristic, HeroClass
from app.rules.command import Access
from app.world.refusal import Refusal
from tests.games.donjon.table import DonjonTable
from tests.helpers.memory import invariants

GAME = GAMES["donjon"]
VALUES = (0, 1, 2, 5, 9, 20, -1, -20, 99, 9999, "", "keep", "assign", "none", "≤-3", "7-9", "2d4")
SENDABLE = [kind for kind in GAME.commands if kind.access is not Access.REFEREE]
STEPS = 250


def odd_body(table, pick):
    campaign, grid = table.campaign, pick(GAME.book.tables)
    one, kind = pick(campaign.cast), pick(SENDABLE)
    cards = [card.id for card, _ in campaign.held_by(one.id)] or [""]
    others = list(campaign.characters)
    likely = {"character": [one.id], "target": others, "leader": others, "card": cards}
    likely |= {"weapon": cards, "calling": list(HeroClass), "characteristic": list(Characteristic)}
    likely |= {"override": [True], "point": [None, (3, 5)], "modifier": [0, 999, -999]}
    names = (name for name in kind.model_fields if name not in ("race", "heard_by"))
    fields = {name: pick(likely.get(name, VALUES[:4])) for name in names}
    row = {"table": grid.id, "row": pick([*grid.rows(campaign), ""])}
    edit = {"character": one.id, "field": f"sheet.{pick(list(one.sheet))}", "value": pick(VALUES)}
    return pick(
        [
            *[(kind.type, fields)] * 3,
            ("character.edit", edit),
            ("table.edit-cell", {**row, "column": pick(grid.columns).id, "value": pick(VALUES)}),
            ("table.remove-row", row),
            (pick(["fight.next", "fight.end", "fight.start", "time.next-day"]), {}),
        ]
    )


def test_odd_values_give_an_outcome_or_a_refusal():
    table, pick, done = DonjonTable(sample=True), random.Random(0).choice, set()
    table.do("character.create", name="Novice")
    for _ in range(STEPS):
        type, fields = odd_body(table, pick)
        try:
            invariants.check_wording(table.do(type, **fields).lines)
        except Refusal as refusal:
            invariants.check_wording(refusal.text)
            continue
        done.add(type)
        one = table.campaign.characters[fields.get("character", table.id("Novice"))]
        assert GAME.sheet(one.side).model_validate(one.sheet).to_json() == one.sheet
        invariants.check_wording(GAME.status(table.campaign, one))
        GAME.screens.sheet(table.campaign, one)
    assert {"donjon.attack", "donjon.level-up", "table.edit-cell", "table.remove-row"} <= done
