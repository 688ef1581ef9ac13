"""The ready content, and the sample adventure."""

from collections import Counter

import pytest

from app.games import GAMES
from app.games.ruines.character.gear import Gear
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, FRENCH, Table

library = GAMES["ruines"].library


def test_what_ships():
    figures, designs = library(ENGLISH).figures.values(), library(ENGLISH).designs.values()
    assert Counter(figure.side for figure in figures) == {"hero": 6, "adversary": 12}
    assert sum(bool(figure.sheet.get("farmer")) for figure in figures) == 1
    assert sum(any(card.kind == "spell" for card in figure.cards) for figure in figures) == 2
    assert {design.kind for design in designs} == set(Gear)


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_everything_ready_can_be_brought_into_play(tongue):
    table, ready = Table(), library(tongue)
    for figure in ready.figures.values():
        table.do("character.copy", figure=figure.to_json())
    for design in ready.designs.values():
        table.do("card.create", character=table.id("Bogdan"), design=design.to_json())
    assert [one.name for one in table.campaign.cast] == [f.name for f in ready.figures.values()]
    for one in table.campaign.cast:
        offers = table.offers(None, one.id)
        assert offers, one.name
        invariants.check_wording([offer.proposal for offer in offers])


def test_the_antidote_cures_poison():
    table = Table()
    table.do("character.copy", figure=library(ENGLISH).figures["bogdan"].to_json())
    bogdan = table.id("Bogdan")
    poison = {"kind": "afflict", "condition": "poisoned"}
    table.do("character.affect", characters=[bogdan], impact=poison)
    [card] = (card for card, design in table.campaign.held_by(bogdan) if design.name == "Antidote")
    table.do("ruines.use-item", character=bogdan, card=card.id)
    assert table.campaign.effects_on(bogdan) == []


def test_the_sample_adventure_plays_to_its_end():
    table = Table(sample=True)
    table.do("fight.end")
    assert table.campaign.setup.state["journey_plan"]["stages"] == ["plain", "forest", "forest"]
    met = []
    for encounter in table.campaign.encounters:
        table.do("encounter.open", encounter=encounter)
        campaign = table.campaign
        foes = [one for one in campaign.fighters if not one.is_hero]
        assert len(campaign.fighters) - len(foes) == 4
        assert all(one.id in campaign.placed for one in campaign.fighters)
        met.append((campaign.scene.name, campaign.fight.turn, len(foes)))
        table.do("fight.end")
    assert met == [
        ("The ford", "hero", 3),
        ("The drowned belfry", "adversary", 4),
        ("The drowned belfry", "hero", 2),
    ]
    zones = table.campaign.zone_map
    causeway, *others = zones.zones.values()
    assert all(zones.route(causeway, zone) for zone in others)
