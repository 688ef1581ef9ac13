"""Any card, in any game, can have an area, dice and a save."""

from fractions import Fraction
from itertools import product

import pytest

from app.referee.command_registry import parse_command
from app.referee.rehearsal import rehearse, scratch_draft
from tests.helpers.memory.table import Table, refused

GAMES = ["ruines", "aqua-somnia", "donjon", "escarmouche", "libre"]
FLASK = {
    "name": "Flask",
    "consumed": True,
    "impacts": [{"kind": "wound", "dice": "1d4"}],
    "area": {"shape": "circle", "size": 2},
}
DODGE = {"roll": {"type": "donjon.check", "characteristic": "force", "d6": 3}}
BLAST = (8.5, 2.5)


class Yard(Table):
    """A hero, and two of the sample's adversaries side by side."""

    def __init__(self, game, **design):
        super().__init__(game, sample=True)
        self.do("fight.end")
        self.do("scene.create", name="Yard", layout="grid", width=20, height=10, show=True)
        self.hero = self.campaign.party[0].id
        foes = sorted(
            (one.id for one in self.campaign.cast if not one.is_hero and not one.hidden),
            key=self.life,
        )
        self.near = foes[-2:]
        for token in list(self.campaign.placed.values()):
            self.do("token.remove", token=token.id)
        for id, x in zip((self.hero, *self.near), (2.5, 7.5, 8.5), strict=True):
            self.do("token.place", character=id, x=x, y=2.5)
            if self.campaign.characters[id].veiled:
                self.do("character.veil", character=id, veiled=False)
        self.player = self.join("Ana", self.hero)
        self.do("card.give", character=self.hero, design=FLASK | design)

    @property
    def flask(self):
        held = self.campaign.held_by(self.hero)
        return next((card.id for card, design in held if design.name == "Flask"), None)

    def life(self, character):
        one = self.campaign.characters[character]
        return self.view().game.status(self.campaign, one).health.value

    def throw(self, dice=(), **fields):
        return self.do("card.use", by=self.player, card=self.flask, dice=dice, **fields)


@pytest.mark.parametrize("game", GAMES)
def test_it_strikes_all_whom_it_catches_with_one_roll_and_one_undo_takes_it_back(game):
    table = Yard(game)
    start = table.fork()
    table.throw([2], aim=BLAST)
    assert [start.life(id) - table.life(id) for id in (table.hero, *table.near)] == [0, 2, 2]
    assert table.flask is None
    table.do("journal.undo")
    assert table.state == start.state


@pytest.mark.parametrize("game", ["ruines", "aqua-somnia", "donjon", "escarmouche"])
def test_in_a_fight_it_costs_what_using_any_card_does(game):
    table = Yard(game, consumed=False, impacts=[{"kind": "heal"}])
    table.do("fight.start")
    while table.questions:
        table.answer(table.options[-1])
    while not table.view().game.turns.has_turn(table.campaign, table.campaign.party[0]):
        table.do("fight.next", round=table.campaign.fight.round, turn=table.campaign.fight.turn)
    plain, before = table.fork(), table.campaign.fight
    table.throw(aim=BLAST)
    plain.throw()
    assert table.campaign.fight == plain.campaign.fight != before


@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_creature_is_hit_and_the_player_learns_nothing(game):
    table = Yard(game)
    rolls = table.view().game.book.callable_rolls(table.campaign)
    roll = next(iter(rolls)).command.to_json() | ({"difficulty": 9} if game == "libre" else {})
    table.do("card.edit", card=table.flask, design={"save": {"roll": roll}})
    lurker = table.near[1]
    table.do("character.hide", character=lurker)
    table, empty, before = table.fork(), table.fork(), table.life(lurker)
    for each, x in ((table, 8.5), (empty, 18.5)):
        each.do("token.move", token=each.campaign.placed[lurker].id, x=x, y=3.5)
        each.throw([4], aim=BLAST)
    assert table.view(table.player).campaign == empty.view(empty.player).campaign
    read = [each.view(each.player).lines(each.journal[-1].lines) for each in (table, empty)]
    assert read[0] == read[1]
    assert table.questions == empty.questions
    assert table.life(lurker) < before == empty.life(lurker)


def test_a_victims_odds_are_its_chance_of_failing_the_save():
    table = Yard("donjon", save=DODGE)
    view, victim = table.view(table.player), table.near[0]
    use = parse_command(view.game, {"type": "card.use", "card": table.flask, "aim": BLAST})
    tried = rehearse(view, use)
    one = view.campaign.characters[victim]
    odds = tried.command.victim_odds(scratch_draft(view), tried.inputs, one)
    force = table.sheet(victim)["force"]
    failures = sum(sum(faces) > force for faces in product(range(1, 7), repeat=3))
    assert odds.success == Fraction(failures, 216)


@pytest.mark.parametrize("change", [{"area": {"size": 50}}, {"save": DODGE}])
def test_what_a_player_writes_waits_for_the_gm(change):
    table = Yard("donjon")
    table.do("card.edit", by=table.player, card=table.flask, design=change)
    with refused("card.needs-approval"):
        table.throw(aim=BLAST)
    table.do("card.approve", card=table.flask)
    table.throw(aim=BLAST)
    assert table.flask is None


def test_a_cards_save_cannot_be_any_other_command():
    table = Yard("donjon")
    save = {"roll": {"type": "donjon.attack", "target": table.hero}}
    with refused("invalid.choice") as caught:
        table.do("card.edit", by=table.player, card=table.flask, design={"save": save})
    assert caught.value.field == "design.save.roll.type"


def test_targets_are_ticked_only_where_there_is_no_map():
    table = Yard("ruines")
    with refused("card.must-be-aimed"):
        table.throw(targets=table.near)
    table.do("token.remove", token=table.campaign.placed[table.hero].id)
    before = [table.life(id) for id in table.near]
    table.throw([1], targets=table.near)
    assert [table.life(id) + 1 for id in table.near] == before


def test_a_card_without_an_area_cannot_be_aimed():
    with refused("area.none"):
        Yard("libre", area=None).throw(aim=BLAST)


def test_the_gm_aims_an_effect_from_anywhere():
    table = Yard("donjon")
    start = table.fork()
    breath = {"impact": {"kind": "wound"}, "area": {"shape": "cone", "size": 3}}
    table.do("character.affect", **breath, origin=(10.5, 2.5), aim=(2.5, 2.5))
    assert [start.life(id) - table.life(id) for id in (table.hero, *table.near)] == [0, 1, 1]
    with refused("invalid.missing"):
        table.do("character.affect", **breath)


def test_an_effect_on_the_hidden_alone_tells_the_players_nothing():
    table = Yard("donjon")
    table.do("character.hide", character=table.near[0])
    fire = {"impact": FLASK["impacts"][0], "save": DODGE}
    table.do("character.affect", characters=table.near[:1], **fire)
    assert table.told() and not table.told(seat=table.player)


def test_a_donjon_spell_rolls_its_impacts_once_waits_for_approval_and_takes_no_save():
    table = Yard("donjon", kind="spell", traits={"range": 9, "resist": 0, "permanent": True})
    start = table.fork()
    table.do("card.use", card=table.flask, aim=BLAST, override=True, dice=[3])
    assert [start.life(id) - table.life(id) for id in table.near] == [3, 3]
    with refused("donjon.spell-with-a-save"):
        table.do("card.edit", card=table.flask, design={"save": DODGE})
    table.do("card.edit", by=table.player, card=table.flask, design={"area": {"size": 9}})
    assert "has to approve" in table.told(
        table.do("card.use", card=table.flask, aim=BLAST, override=True)
    )


def test_an_escarmouche_spell_is_resisted_by_one_and_lasts_as_usual_on_the_other():
    slow = {"kind": "modify", "target": "test", "dice": "-1d4"}
    table = Yard("escarmouche", kind="spell", impacts=[slow], traits={"max_range": 30})
    table.do("card.use", card=table.flask, aim=BLAST, override=True, dice=[2])
    effects = [each for each in table.campaign.effects.values() if each.name == "Flask"]
    [resisting] = {*table.near} - {each.character for each in effects}
    assert f"{table.campaign.characters[resisting].name} resists" in table.told()
    assert {(it.other, it.until, it.modifiers[0].amount) for it in effects} == {
        (table.hero, "roll", -2)
    }


def test_in_free_play_a_total_to_reach_makes_a_test_of_any_roll():
    table = Table("libre", sample=True)
    hero = table.campaign.party[0].id
    chances = [
        table.odds("libre.roll", character=hero, roll="strike", difficulty=total).success
        for total in (-99, 99)
    ]
    assert chances == [1, 0]
