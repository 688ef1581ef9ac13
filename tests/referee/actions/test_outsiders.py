"""Someone who is left out of a fight has no turn, and does nothing to those who have."""

import pytest

from app.games import GAMES
from tests.helpers.memory.table import Table, refused

WITH_TURNS = [id for id, game in GAMES.items() if not game.solo]
"""A gamebook has none, and no screen on which to take its heroine out of a fight."""
WOUND = {"kind": "wound", "amount": 1}


def lot_of(table, fighters):
    campaign = table.campaign
    return [(table.sheet(id), campaign.effects_on(id)) for id in fighters]


def item_of(table, holder):
    kind = "object" if table.campaign.setup.game == "aqua-somnia" else "item"
    design = {"name": "Flask", "kind": kind, "impacts": [WOUND]}
    table.do("card.create", character=holder, design=design)
    return max(table.campaign.cards)


def side_by_side(game):
    """A fight, and a hero who is not in it."""
    table = Table(game)
    for place, (name, side) in enumerate((("Aude", "hero"), ("Orc", "adversary"))):
        table.do("character.create", name=name, side=side)
        table.do("token.place", character=table.id(name), x=2.5 + place, y=2.5)
    aude, orc = table.id("Aude"), table.id("Orc")
    table.do("fight.start", fighters=[orc])
    return table, aude, orc


@pytest.mark.parametrize("game", GAMES)
def test_a_card_reaches_no_fighter_from_outside(game):
    table, aude, orc = side_by_side(game)
    with refused("outside-the-fight"):
        table.do("card.use", card=item_of(table, aude), target=orc)


@pytest.mark.parametrize("game", ["donjon", "escarmouche"])
def test_a_lone_blow_is_for_others_outside_unless_the_gm_allows_it(game):
    table, aude, orc = side_by_side(game)
    player, blow = table.join("Inès", aude), {"character": aude, "target": orc}
    with refused("outside-the-fight"):
        table.do(f"{game}.attack", by=player, **blow)
    with refused("outside-the-fight"):
        table.odds(f"{game}.attack", by=player, **blow)
    table.fork().do(f"{game}.attack", override=True, **blow)
    table.do("fight.remove", character=orc)
    table.do(f"{game}.attack", by=player, **blow)
    assert "Orc" in table.told()


@pytest.mark.parametrize("game", WITH_TURNS)
def test_nothing_that_an_outsider_is_offered_touches_a_fighter(game):
    sample = Table(game, sample=True)
    if not sample.campaign.fight:
        sample.do("fight.start")
    order = sample.campaign.fight.order
    sample.do("character.affect", characters=order, impact=WOUND)
    for outsider in sample.campaign.party:
        left = sample.fork()
        left.do("fight.remove", character=outsider.id)
        fighters = [id for id in order if id != outsider.id]
        for offer in left.offers(character=outsider.id):
            table, body = left.fork(), offer.proposal.command.to_json()
            table.do(body.pop("type"), **body)
            while table.questions:
                table.answer(table.options[-1])
            assert lot_of(table, fighters) == lot_of(left, fighters), offer.proposal.command
