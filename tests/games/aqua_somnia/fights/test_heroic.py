"""What a heroic ability does, who chooses it, and how its victim shakes it off."""

from fractions import Fraction

import pytest

from app.games import GAMES
from tests.games.aqua_somnia.fight_table import FightTable, dice, trait
from tests.helpers.memory.table import ENGLISH, refused

pytestmark = pytest.mark.rule("aqua-somnia.heroic")
TIE = "blue 2, blue 2, d6 3"


@pytest.fixture
def table():
    return FightTable()


def after_heroic_hit(table, feat, resisted="", **sheet):
    """A hero, on whom an adversary's ability has just worked for three turns."""
    hero, foe = table.hero(die="blue", **sheet), table.foe()
    table.fight(foe, hero)
    table.play("heroic", foe, f"{TIE}, {resisted}", target=hero, feat=feat)
    return hero, foe


def test_its_first_use_fixes_its_effect(table):
    hero, foe = table.hero(die="blue", tokens=4), table.foe()
    table.fight(hero, foe)
    table.play("heroic", hero, TIE, target=foe, feat="flurry")
    for deed in ("extra-action", "renew-heroic"):
        table.act(deed, hero)
    with refused("aqua-somnia.feat-fixed"):
        table.act("heroic", hero, target=foe, feat="area")
    [offer] = [o for o in table.offers(None, hero) if o.proposal.rule == "aqua-somnia.heroic"]
    assert [each.name for each in offer.proposal.inputs] == ["target"]


def test_an_effect_chosen_with_the_hero_is_the_gms_to_change(table):
    player = table.join("Inès")
    table.do("aqua-somnia.make", name="Ondine", feat="ice", by=player)
    hero, foe = table.id("Ondine"), table.foe()
    with refused("gm-only"):
        table.do("character.edit", character=hero, field="sheet.feat", value="area", by=player)
    table.fight(hero, foe)
    table.play("heroic", hero, "white 2, blue 2, d6 1", target=foe)
    assert "frozen" in table.conditions(foe)


def test_each_ready_figure_has_the_effect_of_its_ability_but_the_priestess():
    figures = GAMES["aqua-somnia"].library(ENGLISH).figures.items()
    assert [key for key, one in figures if one.sheet["heroic"] and not one.sheet["feat"]] == [
        "maelle"
    ]


@pytest.mark.parametrize("archetype", ["priest", "monk"])
def test_a_priests_or_a_monks_is_no_attack(table, archetype):
    hero, foe = table.hero_of(archetype, heroic="Slack water"), table.foe()
    table.fight(hero, foe)
    with refused("aqua-somnia.heroic-peaceful"):
        table.act("heroic", hero, target=foe)
    assert {"heroic", "heroic-deed"} & table.offered(hero) == {"heroic-deed"}
    table.play("heroic-deed", hero, "d6 2")
    assert [e.left for e in table.campaign.effects_on(hero) if e.name == "Slack water"] == [3]
    assert (table.pv(foe), table.actions(hero)) == (5, 0)
    assert "heroic-spent" in table.conditions(hero)


def test_it_is_spent_by_a_fumble_and_not_by_a_bad_place(table):
    lead, hero, foe = table.hero("Lead", die="blue"), table.hero(), table.foe()
    table.give(hero, "Chain", "weapon", complex=True)
    table.fight(lead, hero, foe)
    table.play("duel", lead, "blue 2, blue 2", target=foe)
    table.play("heroic", hero, "d6 1", target=foe)
    assert "heroic-spent" not in table.conditions(hero)
    table.do("journal.undo")
    table.play("heroic", hero, "d6 6, yellow nul", target=foe)
    assert "heroic-spent" in table.conditions(hero)


@pytest.mark.parametrize(("feat", "hit"), [("paralysis", 1), ("ice", Fraction(11, 36))])
def test_paralysis_and_ice_hold_their_victim_in_place(table, feat, hit):
    hero, foe = after_heroic_hit(table, feat)
    assert table.chance("duel", foe, target=hero, override=True) == hit
    table.place(Ondine=(1, 1), Ringer=(9, 9))
    for deed, fields in (("move", {"point": (2.5, 1.5)}), ("flee", {})):
        with refused("aqua-somnia.held-fast"):
            table.act(deed, hero, **fields)
    with refused("aqua-somnia.held-fast" if feat == "paralysis" else "aqua-somnia.overcome"):
        table.act("duel", hero, target=foe)
    assert {"break-free", "duel"} & table.offered(hero) == {"break-free"}


@pytest.mark.parametrize(("feat", "hold"), [("paralysis", "paralysed"), ("ice", "frozen")])
@pytest.mark.parametrize(("face", "held"), [("nul", True), ("passable", False)])
def test_breaking_free_takes_the_action_and_a_green_roll(table, feat, hold, face, held):
    hero, _ = after_heroic_hit(table, feat)
    assert table.chance("break-free", hero) == Fraction(4, 6)
    table.play("break-free", hero, f"green {face}")
    assert (hold in table.conditions(hero), table.actions(hero)) == (held, 0)


@pytest.mark.parametrize(
    "sheet", [{"first_trait": trait("endure", die="violet")}, {"archetype": "colosse"}]
)
def test_a_fitting_trait_breaks_free_with_its_own_die(table, sheet):
    hero, _ = after_heroic_hit(table, "ice", **sheet)
    assert table.chance("break-free", hero) == Fraction(5, 6)


@pytest.mark.parametrize(
    ("face", "entranced"),
    [("nul", (True, False)), ("bien", (False, False)), ("genial", (False, True))],
)
def test_a_mental_attack_is_resisted_as_it_lands_or_turned_back(table, face, entranced):
    pair = after_heroic_hit(
        table, "mental", f"violet {face}", first_trait=trait("endure", die="violet")
    )
    assert tuple("entranced" in table.conditions(each) for each in pair) == entranced


def test_the_entranced_cannot_attack_until_they_break_free(table):
    hero, foe = after_heroic_hit(table, "mental", "green nul")
    with refused("aqua-somnia.overcome"):
        table.act("duel", hero, target=foe)
    table.play("break-free", hero, "green passable")
    assert "entranced" not in table.conditions(hero)


def test_poison_is_resisted_each_turn_until_it_is_healed(table):
    hero, _ = after_heroic_hit(table, "poison", "green nul")
    assert table.actions(hero) == 0
    table.dice.script = dice("green passable")
    table.next_round()
    assert (table.actions(hero), table.dice.script) == (1, [])
    table.play("care", hero, "yellow passable", target=hero)
    assert "poisoned" not in table.conditions(hero)
