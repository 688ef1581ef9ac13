"""Ten times the cast costs about ten times the work, counted in lines of Python run."""

import sys
from functools import cache

import pytest

from app.games import GAMES
from app.games.aqua_somnia.fights.clock import NOTCHES, clock_of
from app.games.aqua_somnia.fights.equipment.weapons import ranged_arms
from app.games.aqua_somnia.terms import WeaponType
from app.games.ruines.combat.attack import Attack
from app.referee.offers import proposals_for, try_proposal
from app.rules.odds import odds_of
from app.world.scene import Layout
from tests.helpers.memory.large_casts import everyone_attacks, table_with_cast

SMALL, LARGE = 20, 200
MOST_GROWTH = 15
"""Ten, and room for sorting and for a crowded map, where a move tries more of its few spots."""
TABLE_GAMES = [id for id, game in GAMES.items() if not game.solo]


def lines_run(work):
    count, tracer = 0, sys.gettrace()

    def trace(frame, event, arg):
        nonlocal count
        count += event == "line"
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(tracer)
    return count


@cache
def large_cast_table(game, size, fighting):
    if not fighting:
        return table_with_cast(game, size)
    table = large_cast_table(game, size, False).fork()
    if not table.campaign.fight:
        table.do("fight.start")
    return table


def growth(game, scenario, fighting=True):
    """`scenario` sets a table up, and returns the work to count."""

    def work(size):
        table = large_cast_table(game, size, fighting).fork()
        table.campaign = table.state.but(seq=table.campaign.seq)  # It has worked nothing out yet.
        return scenario(table)

    def cost(size):
        work(size)()  # What a process keeps, such as parsed dice, is not part of it.
        return lines_run(work(size))

    return cost(LARGE) / cost(SMALL)


def give_the_turn(table, turn):
    fight = table.campaign.fight.but(turn=turn)
    table.campaign = table.campaign.with_entity("fights", fight.id, fight)


def statuses(table):
    player = table.join("Inès")

    def read():
        seen = table.view(player)
        return [seen.status(one) for one in seen.campaign.cast]

    return read


def new_round(table):
    give_the_turn(table, table.view().game.turns.order(table.campaign.fight)[-1])
    return lambda: table.do("fight.next", override=True)


def undone_round(table):
    new_round(table)()
    return lambda: table.do("journal.undo")


def gm_buttons(table):
    seen = table.view()
    return lambda: [try_proposal(seen, each) for each in seen.game.book.gm_buttons(seen.campaign)]


def offers_of(side):
    def offers(table):
        one = next(each for each in table.campaign.fighters if each.side == side)
        turns = table.view().game.turns.order(table.campaign.fight)
        give_the_turn(table, one.id if one.id in turns else side)
        return lambda: table.offers(character=one.id)

    offers.__name__ = f"offers_of_{side}"
    return offers


def to_everyone(kind, amount=1):
    def affect(table):
        conditions, impact = table.view().game.effects.conditions, {"kind": kind, "amount": amount}
        if kind == "afflict":
            impact["condition"] = conditions[0].value
        cast = [one.id for one in table.campaign.cast]
        return lambda: table.do("character.affect", characters=cast, impact=impact)

    affect.__name__ = f"{kind}_everyone_{amount}"
    return affect


def command(type):
    def send(table):
        return lambda: table.do(type, override=True)

    send.__name__ = type
    return send


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "scenario",
    [statuses, command("fight.next"), new_round, command("fight.end"), to_everyone("wound")],
)
def test_a_fight_grows_with_the_cast(game, scenario):
    assert growth(game, scenario) < MOST_GROWTH


@pytest.mark.parametrize("game", TABLE_GAMES)
@pytest.mark.parametrize(
    "scenario",
    [
        undone_round,
        gm_buttons,
        offers_of("hero"),
        offers_of("adversary"),
        to_everyone("afflict"),
        to_everyone("wound", 999),
    ],
)
def test_what_a_gm_does_in_a_fight_grows_with_the_cast(game, scenario):
    assert growth(game, scenario) < MOST_GROWTH


@pytest.mark.parametrize("game", TABLE_GAMES)
@pytest.mark.parametrize("scenario", [command("fight.start"), command("time.next-day")])
def test_a_rest_and_the_start_of_a_fight_grow_with_the_cast(game, scenario):
    assert growth(game, scenario, fighting=False) < MOST_GROWTH


def test_a_clock_that_hurts_every_hero_grows_with_the_cast():
    def shock(table):
        if not clock_of(table.campaign):
            table.do("aqua-somnia.start-clock")
        for _ in range(NOTCHES):
            table.do("aqua-somnia.tick")
        to_everyone("afflict")(table)()
        end_the_round = new_round(table)

        def play():
            assert "aqua-somnia.clock.shock" in [line.text.key for line in end_the_round().lines]

        return play

    assert growth("aqua-somnia", shock) < MOST_GROWTH


def test_closing_in_grows_with_the_cast():
    def close_in(table):
        give_the_turn(table, "move")
        seen = table.view()
        [proposal] = seen.game.book.gm_proposals(seen.campaign)
        assert proposal.command.type == "escarmouche.close-in"
        return lambda: try_proposal(seen, proposal)

    assert growth("escarmouche", close_in) < MOST_GROWTH


@pytest.mark.parametrize("on_the_map", [True, False])
def test_the_offers_of_an_area_weapon_grow_with_the_cast(on_the_map):
    def offers(table):
        one = next(each for each in table.campaign.fighters if each.is_hero)
        for card, _ in table.campaign.held_by(one.id):
            table.campaign = table.campaign.with_entity("cards", card.id, None)
        bomb = {"name": "Bomb", "kind": "weapon", "traits": {"arm": "area"}}
        table.do("card.create", design=bomb, character=one.id, override=True)
        assert [arms.arm for arms in ranged_arms(table.campaign, one)] == [WeaponType.AREA]
        for number, token in enumerate(table.campaign.placed.values()):
            spread = token.but(x=number % 15 * 4 + 0.5, y=number // 15 * 4 + 0.5)
            kept = spread if on_the_map else None
            table.campaign = table.campaign.with_entity("tokens", token.id, kept)
        scene = table.campaign.scene.but(layout=Layout.GRID, width=60, height=60)
        table.campaign = table.campaign.with_entity("scenes", scene.id, scene)
        give_the_turn(table, one.id)
        seen = table.view()
        return lambda: [try_proposal(seen, each) for each in proposals_for(seen, one)]

    assert growth("aqua-somnia", offers) < MOST_GROWTH


def test_attacks_that_differ_only_in_names_share_their_odds():
    table = large_cast_table("ruines", LARGE, True)
    offers = (offer for one in table.campaign.party[:4] for offer in table.offers(character=one.id))
    attacks = [offer for offer in offers if isinstance(offer.rehearsed.inputs, Attack)]
    odds_of.cache_clear()
    shared = [offer.odds for offer in attacks]
    assert odds_of.cache_info().misses < len(attacks) / 3
    assert shared == [odds_of(one.proposal.command.rule, one.rehearsed.inputs) for one in attacks]


def test_all_attack_grows_with_the_attackers():
    def all_attack(table):
        cast = [one.to_json() for one in table.campaign.cast]
        attacks = everyone_attacks(table.do, cast)

        def play():
            entry = table.do("ruines.onslaught", attacks=attacks)
            assert not table.questions
            assert sum(line.roll is not None for line in entry.lines) >= len(attacks) // 2

        return play

    assert growth("ruines", all_attack) < MOST_GROWTH
