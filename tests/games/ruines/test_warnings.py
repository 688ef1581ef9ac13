"""What one tap would do for good is said on its button first."""

import pytest

from app.games.ruines.screens.journey import journey_panel
from tests.games.ruines.journey.test_journey import get_past_the_danger, set_out, travel
from tests.helpers.memory.table import ENGLISH, Table


def hints(table, deed, character, seat=None):
    offers = table.offers(seat, character)
    proposals = (o.proposal for o in offers if o.proposal.command.type == f"ruines.{deed}")
    return [ENGLISH(each.hint) if each.hint else "" for each in proposals]


@pytest.fixture
def aude(table):
    return table.hero(orientation=7)


@pytest.mark.parametrize(
    ("destiny", "warning", "after"),
    [
        (3, "Bastien is dying, and will die tonight unless revived first.", (3, {"dead"})),
        (4, "Bastien is dying, and will spend 4 destiny to live through the night.", (0, set())),
    ],
)
def test_the_bivouac_says_what_becomes_of_the_dying(table, aude, destiny, warning, after):
    friend, player = table.hero("Bastien", destiny=destiny), table.join("Inès", aude)
    travel(table, aude)
    assert "Bastien" not in hints(table, "bivouac", aude, player)[0]
    assert journey_panel(table.view(player).campaign).step.dying_warning is None
    table.edit(friend, vaillance=0)
    assert warning in hints(table, "bivouac", aude, player)[0]
    assert ENGLISH(journey_panel(table.view(player).campaign).step.dying_warning) == warning
    table.do("ruines.bivouac", by=player)
    assert (table.sheet(friend)["destiny"], table.conditions(friend)) == after


def test_each_step_of_a_journey_names_those_whom_it_leaves_short_of_food(table, aude):
    table.edit(aude, food=9)
    table.hero("Bastien", food=1)
    table.hero("Cléo")
    set_out(table, provisions=False)
    detour = table.fork()
    detour.act("danger", aude, 1)
    assert hints(detour, "go-round", aude)[0].startswith("Not enough food for Cléo.")
    get_past_the_danger(table, aude)
    table.act("orient", aude, 12)
    easy, rough, _ = hints(table, "route", aude)
    assert easy.startswith("Not enough food for Cléo.")
    assert rough.startswith("Not enough food for Bastien and Cléo.")
    table.do("ruines.route", route="easy")
    assert hints(table, "bivouac", aude)[0].startswith("No food, so no rest, for Bastien and Cléo.")
    assert hints(table, "end-stage", aude)[0].startswith(
        "The party has not made camp. Not enough food for Cléo."
    )


def test_a_companion_is_told_when_giving_nothing_is_death(table):
    medic, patient = table.hero(destiny=2), table.hero("Bastien", vaillance=0)
    table.hero("Cléo", destiny=4)
    table.act("revive", medic, 1, target=patient)
    table.answer("accept")
    assert table.questions[0].prompt.default.detail is None
    table.answer("refuse")
    assert ENGLISH(table.questions[0].prompt.default.detail) == "Bastien dies."
    table.answer("refuse")
    assert table.conditions(patient) == {"dead"}


def test_a_shot_into_a_melee_names_the_ally_that_a_miss_would_hit(table, aude):
    friend, wolf = table.hero("Bastien", at=1), table.foe(at=1)
    table.arm(aude, 2, "bow")
    table.fight()
    assert not any("Bastien" in hint for hint in hints(table, "shot", aude))
    table.act("engage", wolf, target=friend)
    plain, aimed = hints(table, "shot", aude)
    assert plain == "A miss hits Bastien." and aimed.startswith(plain)


def test_a_move_on_a_grid_warns_of_the_free_attack():
    table = Table()
    table.do("scene.create", name="Field", layout="grid", show=True)
    for name, side, x in (("Aude", "hero", 2), ("Wolf", "adversary", 3)):
        table.do("character.create", name=name, side=side)
        table.do("token.place", character=table.id(name), x=x, y=2)
    table.do("fight.start")
    table.do("ruines.engage", character=table.id("Wolf"), target=table.id("Aude"))
    assert "free attack" in hints(table, "advance", table.id("Aude"))[0]


def test_the_tracker_names_the_heroes_whom_the_next_round_would_fell(table, aude):
    friend, game = table.hero("Bastien", vaillance=2, vaillance_temporary=1), table.view().game
    table.foe()
    table.edit(aude, vaillance=2)
    table.fight()
    for hero in (aude, friend):
        table.afflict(hero, "bleeding")
        table.afflict(hero, "burning")
    assert ENGLISH(game.turns.hint(table.campaign)).endswith("will fell Aude at the next round.")
    table.next_round()
    assert (table.sheet(aude)["vaillance"], table.sheet(friend)["vaillance"]) == (0, 1)
