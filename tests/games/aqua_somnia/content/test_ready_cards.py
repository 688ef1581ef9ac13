import re
from pathlib import Path

import pytest

from app.games import GAMES
from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.terms import CardKind, WeaponType
from app.world.cards.card import Design
from tests.games.aqua_somnia.table import AquaTable
from tests.helpers.memory.table import ENGLISH, FRENCH

GAME = GAMES["aqua-somnia"]
ICONS = set(re.findall(r'id="i-([^"]+)"', Path("static/icons/sprite.svg").read_text()))


@pytest.mark.rule("aqua-somnia.cards")
@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH])
def test_every_ready_card_and_pile_enters_a_campaign_and_reads_well(tongue):
    table, library = AquaTable(), GAME.library(tongue)
    for design in library.designs.values():
        table.do("card.give", design=design.to_json())
    for pile in library.piles.values():
        stacks = [stack.to_json() for stack in pile.stacks]
        table.do("pile.create", name=pile.name, pile_kind=pile.kind, role=pile.role, stacks=stacks)

    designs = table.campaign.designs.values()
    assert len({design.name for design in designs}) == len(designs) == len(library.designs) + 40
    for design in designs:
        facts = list(GAME.cards.facts(table.campaign, design, None))
        words = [design.name, design.description, *(tongue(fact.label) for fact in facts)]
        assert not any("aqua-somnia" in each for each in words)
        assert {design.icon, *(fact.icon for fact in facts)} <= ICONS
    assert {d.traits["arm"] for d in designs if d.kind == "weapon"} == set(WeaponType)
    roles = {pile.role for pile in table.campaign.piles.values()}
    assert roles == {"treasure", "event", "state", "miracle", ""}


def test_the_form_asks_only_for_traits_that_exist():
    campaign, designs = AquaTable().campaign, (Design(id="", name="?", kind=k) for k in CardKind)
    asked = [each for design in designs for each in GAME.cards.fields(campaign, design)]
    assert {each.name for each in asked} <= CardTraits.model_fields.keys()
    assert not any("aqua-somnia" in FRENCH(each.label) for each in asked)
