from fractions import Fraction

import pytest

from app.games.aqua_somnia.character.combat_die import combat_die, weapon_of
from app.games.aqua_somnia.character.traits import rollable_traits
from tests.games.aqua_somnia.fight_table import FightTable, dice
from tests.helpers.memory import invariants
from tests.helpers.memory.table import refused

archetypes = pytest.mark.rule("aqua-somnia.archetypes")
berserker = pytest.mark.rule("aqua-somnia.berserker")
assassin = pytest.mark.rule("aqua-somnia.assassin")
monk = pytest.mark.rule("aqua-somnia.monk")


@pytest.fixture
def table():
    return FightTable()


def die_of(table, character):
    one = table.campaign.characters[character]
    return combat_die(table.campaign, one, weapon_of(table.campaign, one))


def traits(table, character):
    abilities = rollable_traits(table.campaign, table.campaign.characters[character])
    return {id: each.colour for id, each in abilities.items() if id not in ("general", "untrained")}


def lands_a_blow(table, foe, hero):
    table.act("duel", foe, *dice("blue 3, white 1"), target=hero)


@archetypes
@pytest.mark.parametrize(
    ("archetype", "pv", "die", "colours"),
    [
        ("", 5, "white", "violet green"),
        ("tank", 8, "white", "green green"),
        ("colosse", 5, "red", "green green violet"),
        ("surhomme", 5, "red", "violet green"),
        ("expert", 3, "white", "violet violet"),
    ],
)
def test_presets(table, archetype, pv, die, colours):
    hero = table.hero()
    table.give(hero, "Pole", "kit")
    table.give(hero, "Slippers", "kit")
    table.act("archetype", hero, archetype=archetype)
    assert (table.pv(hero), die_of(table, hero)) == (pv, die)
    assert list(traits(table, hero).values()) == colours.split()


@archetypes
@assassin
@monk
@pytest.mark.rule("aqua-somnia.priest")
@pytest.mark.parametrize(
    ("archetype", "gear", "die"),
    [
        ("courtisane", "", "white"),
        ("courtisane", "blade", "blue"),
        ("geisha", "", "blue"),
        ("geisha", "pistol", "white"),
        ("assassin", "", "blue"),
        ("assassin", "blade", "red"),
        ("assassin", "blade armour", "blue"),
        ("assassin", "blade shield", "blue"),
        ("priest", "", "white"),
        ("monk", "", "blue"),
    ],
)
def test_a_kits_combat_die_follows_what_is_in_hand(table, archetype, gear, die):
    hero = table.hero_of(archetype)
    for each in gear.split():
        kind = each if each in ("armour", "shield") else "weapon"
        table.give(hero, each, kind, needs="firearms" if each == "pistol" else "melee")
    assert die_of(table, hero) == die


@archetypes
def test_a_tank_draws_every_enemy_or_takes_blows_but_not_both(table):
    tank, hero, foe = table.hero("Tank", archetype="tank", pv_max=8), table.hero(), table.foe()
    table.fight(foe, tank, hero)
    table.act("stance", tank, stance="taunting")
    with refused("aqua-somnia.drawn-to"):
        table.act("duel", foe, target=hero)
    table.act("stance", tank, stance="bodyguard")
    lands_a_blow(table, foe, hero)
    table.answer("take")
    assert (table.pv(tank), table.pv(hero)) == (7, 5)
    table.do("fight.end")
    assert table.conditions(tank) == set()


@archetypes
def test_a_porte_bonheur_buys_a_bonus_die_with_each_pv_but_the_last(table):
    lucky, hero = table.hero("Lucky", archetype="porte-bonheur"), table.hero()
    table.act("give-pv", lucky, target=hero, gift="dice", amount=2)
    assert (table.pv(lucky), table.chance("action", hero)) == (3, 1 - Fraction(2, 6) ** 3)
    with refused("aqua-somnia.last-pv"):
        table.act("give-pv", lucky, target=lucky, gift="dice", amount=3)
    with refused("invalid.choice"):
        table.act("give-pv", hero, target=lucky, gift="dice")


@archetypes
@pytest.mark.parametrize(("face", "pv"), [("genial", 5), ("tres-bien, d6 3", 0)])
def test_a_surhommes_weakness_is_mortal(table, face, pv):
    hero = table.hero(archetype="surhomme")
    table.play("weakness", hero, f"violet {face}")
    assert table.pv(hero) == pv


@archetypes
def test_a_welcome_symbiote_has_its_hosts_traits_and_feeds_it(table):
    worm, host = table.hero("Worm", archetype="symbiote"), table.hero_of("priest", pv=4)
    table.act("enter-host", worm, target=host)
    table.answer("agree")
    assert traits(table, worm) == {"host-major": "violet"}
    table.act("give-pv", worm, target=host, amount=3)
    assert (table.pv(worm), table.pv(host)) == (4, 5)
    table.wound(host, 5)
    assert "No host" in table.chips(worm)


@archetypes
@pytest.mark.parametrize("parting", ["leaves", "is lifted", "is deleted"])
def test_a_symbiote_forces_a_host_with_violet_and_plays_it_until_they_part(table, parting):
    worm, foe = table.hero("Worm", archetype="symbiote"), table.foe()
    player = table.join("Inès", worm)
    # Violet is at least Nul, Passable and Assez Bien on 6, 5 and 4 faces.
    assert table.chance("enter-host", worm, target=foe, force=True) == Fraction(6 + 5 + 4, 18)
    table.play("enter-host", worm, "violet nul, green passable", target=foe, force=True)
    assert table.pv(worm) == 4
    table.play("enter-host", worm, "violet bien, green passable", target=foe, force=True)
    assert table.campaign.controller(foe).id == player
    if parting == "leaves":
        table.act("leave-host", worm)
    elif parting == "is lifted":
        table.do("effect.remove", effect=table.campaign.effects_on(foe)[0].id)
    else:
        table.do("character.delete", character=worm)
    assert table.campaign.controller(foe).is_gm
    assert not table.campaign.effects


@archetypes
def test_a_second_form_has_one_violet_trait_and_is_hard_to_hold(table):
    hero = table.hero(archetype="change-forme")
    table.give(hero, "Pole", "kit")
    table.play("shift", hero, "violet genial")
    assert (traits(table, hero), die_of(table, hero)) == ({"form": "violet"}, "red")
    table.wound(hero, 1, *dice("violet tres-bien"))
    table.accept()
    with refused("aqua-somnia.out-of-control"):
        table.act("shift", hero)
    assert table.chance("control", hero) == Fraction(1, 6)
    table.play("control", hero, "violet genial")
    table.act("shift", hero)
    assert traits(table, hero) == {"major": "violet"}


@berserker
def test_a_frenzy_is_the_black_die_for_d6_turns_with_no_trait_defence_or_privilege(table):
    hero, foe = table.hero(archetype="berserker"), table.foe()
    table.give(hero, "Pole", "kit")
    table.fight(hero, foe)
    table.act("frenzy", hero, 2)
    table.keep()
    assert (die_of(table, hero), traits(table, hero)) == ("black", {})
    # Black's four III beat five faces of blue, and its two II beat three.
    assert table.chance("duel", hero, target=foe) == Fraction(4 * 5 + 2 * 3, 36)
    table.do("fight.next")
    assert table.chance("duel", foe, target=hero) == 1
    table.next_round()
    assert die_of(table, hero) == "black"
    table.next_round()
    assert die_of(table, hero) == "white"


@berserker
def test_a_berserker_stays_up_at_0_pv_and_checks_control_at_each_wound(table):
    hero, friend = table.hero(archetype="berserker"), table.hero("Friend")
    foe = table.foe()
    table.fight(hero, friend, foe)
    table.act("frenzy", hero, 6)
    table.wound(hero, 5, *dice("violet genial"))
    assert (table.conditions(hero), table.coins(hero)) == ({"frenzy"}, 1)
    table.wound(hero, 1, *dice("violet tres-bien"))
    table.answer("accept", dice=[1])
    with refused("aqua-somnia.drawn-to"):
        table.act("duel", hero, target=foe)
    assert table.chance("duel", hero, target=friend) == Fraction(4 * 6 + 2 * 4, 36)
    table.do("fight.end", dice=[3])
    assert table.conditions(hero) == {"fading"}


@assassin
def test_sang_pour_sang_acts_first_and_deals_two_with_no_defence_and_no_way_back(table):
    hero, foe = table.hero_of("assassin"), table.foe(die="red", pv_max=7)
    table.fight(foe, hero)
    table.act("stance", hero, stance="blood-for-blood")
    assert table.chance("duel", foe, target=hero) == 1
    with refused("aqua-somnia.no-way-back"):
        table.act("stance", hero, stance="blood-for-blood", drop=True)
    table.next_round()
    assert table.campaign.fight.order == (hero, foe)
    table.play("duel", hero, "blue 3, red 2", target=foe)
    assert table.pv(foe) == 5


@monk
@pytest.mark.parametrize(
    ("answers", "pvs"),
    [
        ("take", [4, 5, 5]),
        ("accept", [5, 4, 5]),
        ("friend agree", [5, 5, 4]),
        ("friend refuse take", [4, 5, 5]),
    ],
)
def test_a_linked_monk_takes_a_wound_or_passes_it_to_a_willing_ally(table, answers, pvs):
    monk, hero, friend = table.hero_of("monk"), table.hero(), table.hero("Friend")
    foe = table.foe()
    table.fight(foe, monk, hero, friend)
    table.act("stance", monk, stance="linked")
    lands_a_blow(table, foe, hero)
    for answer in answers.split():
        table.answer(friend if answer == "friend" else answer)
    assert [table.pv(each) for each in (monk, hero, friend)] == pvs


@monk
def test_a_monk_who_lends_the_blue_die_is_defenceless_for_the_fight(table):
    monk, hero, foe = table.hero_of("monk"), table.hero(), table.foe(die="white")
    table.fight(monk, hero, foe)
    table.act("lend-die", monk, target=hero)
    # The best of white and blue is III on 1/6 and II on 1/2, and white is I on 2/3.
    assert table.chance("duel", hero, target=foe) == Fraction(1, 6) + Fraction(1, 2) * Fraction(
        2, 3
    )
    table.next_round()
    with refused("aqua-somnia.cannot-attack"):
        table.act("duel", monk, target=foe)
    table.do("fight.end")
    assert not table.campaign.effects


@monk
def test_a_monk_takes_older_wounds_pv_for_pv(table):
    monk, hero = table.hero_of("monk"), table.hero(pv=1)
    table.act("give-pv", monk, target=hero, amount=3)
    assert (table.pv(monk), table.pv(hero)) == (2, 4)


@archetypes
@pytest.mark.rule("aqua-somnia.priest")
@pytest.mark.parametrize("archetype", ["apothicaire", "priest"])
def test_vials_and_a_priests_power_are_blue_at_range(table, archetype):
    hero, foe = table.hero_of(archetype), table.foe(die="white")
    table.give(foe, "Buckler", "shield", die="white")
    table.fight(hero, foe)
    # Blue's two II beat four faces of white, and its III beats all six.
    assert table.chance("shoot", hero, target=foe, natural=True) == Fraction(2 * 4 + 6, 36)


@berserker
def test_a_frenzy_bars_the_heroic_ability_and_a_symbiote(table):
    hero = table.hero(archetype="berserker", heroic="Roar")
    foe = table.foe(archetype="symbiote")
    table.fight(hero, foe)
    table.act("frenzy", hero, 3)
    table.keep()
    with refused("aqua-somnia.immune"):
        table.act("enter-host", foe, target=hero, force=True)
    with refused("aqua-somnia.no-heroic"):
        table.act("heroic", hero, target=foe)


@archetypes
def test_an_experts_kit_offers_to_write_its_numbers(table):
    hero = table.hero_of("expert")
    commands = (offer.proposal.command.to_json() for offer in table.offers(character=hero))
    become = next(each for each in commands if each["type"] == "aqua-somnia.archetype")
    table.do(become.pop("type"), **become)
    assert (table.pv(hero), table.sheet(hero)["minor_die"]) == (3, "violet")


@archetypes
def test_a_hidden_symbiote_leaves_no_trace_on_its_host(table):
    hero, worm = table.hero(), table.foe(archetype="symbiote")
    player = table.join("Inès", hero)
    table.do("character.hide", character=worm)
    table.play("enter-host", worm, "violet bien, green nul", target=hero, force=True)
    assert "possessed" in table.conditions(hero)
    invariants.check_secrets(table, player)
