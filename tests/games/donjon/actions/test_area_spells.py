from fractions import Fraction
from itertools import product

import pytest

from app.referee.areas import victim_odds_for
from app.referee.command_registry import parse_command
from tests.games.donjon.table import DonjonTable
from tests.helpers.memory.table import refused

rule = pytest.mark.rule
CIRCLE = {"shape": "circle", "size": 2}
RESISTS, FAILS = (1, 1, 1, 1), (6, 6, 6, 6)
AIM = (6.5, 3.5)


class Blast(DonjonTable):
    """A player's mage, with a spell of 2d6 that is resisted for half."""

    def __init__(self, area=CIRCLE, **traits):
        super().__init__()
        self.mage = self.hero("Mage", at=(0, 3))
        self.player = self.join("Inès", self.mage)
        traits = {"damage": "2d6", "range": 8, "resist": 4, "halved": True} | traits
        self.spell = self.give(self.mage, "Blast", "spell", design={"area": area}, **traits)

    def cast(self, *dice, **fields):
        return self.act("cast", self.mage, *dice, card=self.spell, by=self.player, **fields)

    def odds_against(self, victim, seat=None):
        seen = self.view(seat or self.player)
        body = {"type": "donjon.cast", "character": self.mage, "card": self.spell, "aim": AIM}
        return victim_odds_for(seen, parse_command(seen.game, body), victim)


@pytest.fixture
def table():
    return Blast()


@rule("donjon.spell")
def test_the_damage_is_rolled_once_and_each_victim_resists_for_itself(table):
    orc, friend = table.adversary(at=(6, 3)), table.hero("Friend", at=(4, 3))
    far = table.adversary("Far", at=(8, 4))
    before = table.state
    table.cast(4, 5, *FAILS, *RESISTS, aim=AIM)
    assert [table.hp(each) for each in (orc, friend, far, table.mage)] == [11, 15, 20, 20]
    assert table.cards(table.mage) == []
    table.do("journal.undo")
    assert table.state == before


@rule("donjon.spell")
def test_resisting_a_spell_that_is_not_halved_takes_nothing():
    table = Blast({"shape": "cone", "size": 3}, halved=False)
    one, other = table.adversary("One", at=(1, 3)), table.adversary("Other", at=(3, 3))
    table.cast(4, 5, *RESISTS, *FAILS, aim=AIM)
    assert [table.hp(each) for each in (one, other, table.mage)] == [20, 11, 20]


@rule("donjon.spell")
@pytest.mark.parametrize(("sagesse", "ceiling"), [(10, 10), (13, 14), (16, 18)])
def test_each_victims_odds_are_those_of_all_the_throws(table, sagesse, ceiling):
    table.adversary("Other", at=(5, 3), sagesse=9)
    orc = table.adversary(at=(6, 3), sagesse=sagesse)
    failures = sum(sum(throw) > ceiling for throw in product(range(1, 7), repeat=4))
    assert table.odds_against(orc).success == Fraction(failures, 6**4)


def test_the_veiled_have_no_odds_and_the_hidden_are_not_caught(table):
    veiled, hidden, plain = (table.adversary(str(x), at=(x, 3)) for x in (5, 6, 7))
    table.do("character.veil", character=veiled, veiled=True)
    table.do("character.hide", character=hidden, hidden=True)
    assert table.odds_against(veiled) is None
    assert table.odds_against(plain) == table.odds_against(veiled, table.gm)
    for id in (hidden, "nobody", table.mage):
        with refused("area.not-caught"):
            table.odds_against(id)


@pytest.mark.parametrize("physical", [False, True])
@pytest.mark.parametrize("damage", ["2d6", ""])
def test_someone_unseen_is_struck_and_the_player_reads_nothing_of_it(damage, physical):
    def played(lurker_at):
        table = Blast(damage=damage)
        lurker = table.adversary("Lurker", at=lurker_at, sagesse=16)
        table.do("character.hide", character=lurker, hidden=True)
        table.do("campaign.edit", physical_dice=physical)
        table.do("seat.edit", own_dice=physical)
        is_caught = lurker_at == (6, 3)
        entry = table.cast(*(4, 5) * bool(damage), *FAILS * is_caught, aim=AIM)
        seen = table.view(table.player)
        return table.hp(lurker), (seen.lines(entry.lines), entry.revealing, seen.campaign.pauses)

    (hp, read), (spared_hp, read_without) = played((6, 3)), played((12, 9))
    assert (hp, spared_hp) == (11 if damage else 20, 20)
    assert read == read_without


def test_physical_dice_are_asked_of_every_victim_at_once(table):
    one, other = table.hero("One", at=(6, 3)), table.hero("Other", at=(7, 3))
    table.do("campaign.edit", physical_dice=True)
    for name, hero in (("Noé", one), ("Léa", other)):
        seat = table.join(name, hero)
        table.do("seat.edit", own_dice=True, by=seat)
    before = table.state
    table.cast(4, 5, aim=AIM)
    assert [question.prompt.character for question in table.questions] == [one, other]
    table.answer("24")
    table.answer("4")
    assert (table.hp(one), table.hp(other)) == (11, 15)
    table.do("journal.undo")
    assert table.state == before


def test_on_a_map_a_target_is_where_it_is_aimed(table):
    orc, friend = table.adversary(at=(6, 3)), table.hero("Friend", at=(5, 3))
    with refused("area.needs-aim"):
        table.cast(targets=[orc])
    table.cast(1, 1, *FAILS, *FAILS, target=orc)
    assert (table.hp(orc), table.hp(friend)) == (18, 18)


def test_off_the_map_its_targets_are_chosen(table):
    orc, spared, other = (table.adversary(str(x), at=(x, 3)) for x in (5, 6, 7))
    table.do("scene.edit", talk=True)
    with refused("area.no-map"):
        table.cast(aim=AIM)
    table.cast(3, 3, *FAILS, *RESISTS, targets=[orc, other, orc])
    assert [table.hp(each) for each in (orc, spared, other)] == [14, 20, 17]


def test_an_offer_can_be_posted_as_it_is_and_catches_its_target(table):
    near, far = table.adversary("Near", at=(9, 3)), table.adversary("Far", at=(14, 3))
    table.fight(table.mage, near, far)
    [offer] = (o for o in table.offers(table.player) if o.is_an_area and o.proposal.target)
    fields = offer.postable.to_json()
    table.do(fields.pop("type"), by=table.player, dice=(1, 1, *FAILS), **fields)
    assert (table.hp(near), table.hp(far)) == (18, 20)


def test_someone_outside_the_fight_cannot_blast_its_fighters(table):
    table.fight(table.adversary(at=(6, 3)), table.hero("Friend", at=(12, 9)))
    with refused("outside-the-fight"):
        table.cast(aim=AIM)
