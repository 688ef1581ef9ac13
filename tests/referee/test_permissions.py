import pytest

from app.games import GAMES
from app.referee.command_registry import command_types
from app.referee.permissions import check_access
from app.world.refusal import Forbidden
from app.world.seats.seat import Role
from tests.helpers.memory.table import Table, refused

TYPES = command_types(GAMES["ruines"])

ANYONE = """
    chat.say dice.roll dice.save dice.forget seat.edit pause.raise
    note.create note.edit note.hide note.read note.delete bin.restore bin.delete
"""
PLAYERS = """
    question.answer journal.undo character.pick character.make note.show
    ruines.face-danger ruines.go-round ruines.route ruines.bivouac ruines.end-stage
    door.set drawing.create drawing.delete deck.draw money.give money.bank stash.split
    card.edit card.discard card.move card.turn card.use card.buy card.sell stairs.take
    loot.open loot.take loot.take-all
"""
OWNERS = """
    character.edit card.create token.move torch.light torch.put-out ruines.check ruines.opposed
    ruines.group ruines.assault ruines.shot ruines.dodge ruines.move ruines.engage ruines.release
    ruines.cover ruines.stand-up ruines.swap-weapon ruines.wear ruines.use-item ruines.extinguish
    ruines.heal ruines.bandage ruines.revive ruines.fatigue ruines.cast ruines.meditate
    ruines.survive ruines.flee roll.make
    ruines.danger ruines.orient ruines.hunt ruines.gather ruines.scavenge ruines.hunger
    ruines.pass-food ruines.advance
"""
NOBODY = """
    ruines.parting-blow ruines.spread ruines.twin ruines.pursuit ruines.charge ruines.arrive
    ruines.halt character.undergo trap.spring roll.at-once
"""


@pytest.fixture
def table():
    return Table(sample=True)


def allowed(table, seat, **fields):
    """The types that the seat may send about Milava, her token and her cards."""
    milava, campaign = table.id("Milava"), table.campaign
    about = {
        "character": milava,
        "token": campaign.placed[milava].id,
        "card": campaign.held_by(milava)[0][0].id,
        **fields,
    }
    passed = set()
    for name, kind in TYPES.items():
        command = kind.model_construct(**{k: v for k, v in about.items() if k in kind.model_fields})
        try:
            check_access(campaign, campaign.seats[seat], command)
        except Forbidden:
            continue
        passed.add(name)
    return passed


def test_who_may_send_each_command(table):
    owner, other = table.join("Inès", table.id("Milava")), table.join("Malo", table.id("Irka"))
    assert allowed(table, table.join("Zoé", role=Role.SPECTATOR)) == {*ANYONE.split()}
    assert allowed(table, other) == {*f"{ANYONE} {PLAYERS}".split()}
    assert allowed(table, owner) == {*f"{ANYONE} {PLAYERS} {OWNERS}".split()}
    assert allowed(table, table.gm) == TYPES.keys() - NOBODY.split()
    assert allowed(table, owner, override=True) == set()


def test_a_removed_seat_sends_nothing_and_its_hero_goes_back_to_the_gm(table):
    player = table.join("Inès", table.id("Milava"))
    table.do("seat.remove", seat=player)
    with refused("seat-removed"):
        table.do("chat.say", text="Still here", by=player)
    assert table.campaign.controller(table.id("Milava")).is_gm


@pytest.mark.parametrize("field", [{"modifier": 1}, {"target_modifier": -1}, {"unresisted": True}])
def test_modifiers_are_the_gms(table, field):
    milava = table.id("Milava")
    player = table.join("Inès", milava)
    with refused("gm-only"):
        table.do("ruines.opposed", character=milava, target=table.id("Irka"), by=player, **field)


def test_a_player_picks_only_a_free_hero(table):
    table.join("Inès", table.id("Milava"))
    player = table.join("Malo")
    for name, code in (("Milava", "hero-taken"), ("Gorvak", "not-yours"), ("Lookout", "not-found")):
        with refused(code):
            table.do("character.pick", character=table.id(name), by=player)
    table.do("character.pick", character=table.id("Irka"), by=player)
    assert [one.name for one in table.view(player).mine] == ["Irka"]


def test_a_spectator_is_offered_nothing(table):
    assert table.offers(table.join("Zoé", role=Role.SPECTATOR)) == []
