"""For every shared command: who is able, whose turn it is, and who is within reach."""

import pytest

from app.games import GAMES
from app.referee.commands import SHARED
from app.referee.offers import calls_on, try_proposal
from app.rules.command import Access, Command
from app.world.refusal import AgainstRule
from tests.helpers.memory.card_table import CardTable
from tests.helpers.memory.invariants import check_wording
from tests.helpers.memory.table import Table, refused

WITH_PLAYERS = [id for id, game in GAMES.items() if not game.solo]
NOBODYS_DOING = {
    "bin.delete", "bin.restore", "card.edit", "card.turn", "character.edit", "character.make",
    "character.pick", "chat.say", "dice.forget", "dice.roll", "dice.save", "drawing.create",
    "drawing.delete", "journal.undo", "note.create", "note.delete", "note.edit", "note.hide",
    "note.read", "note.show", "pause.raise", "question.answer", "seat.edit",
}  # fmt: skip
"""What a person does at the table, and no character in the story."""
ON_ONES_TURN = (
    "card.buy", "card.create", "card.move", "card.sell", "card.use", "door.set", "money.bank",
    "money.give", "stash.split", "loot.open", "loot.take", "loot.take-all",
    "torch.light", "torch.put-out",
)  # fmt: skip
AT_ANY_TIME = ("card.discard", "deck.draw", "roll.make", "token.move")
OUT_OF_A_FIGHT = ("stairs.take",)
POTION = {"name": "Potion", "consumed": True, "impacts": [{"kind": "heal", "amount": 2}]}


class Hall(Table):
    """Aude stands by a door, with Basile next to her. She has a potion, armour and coins."""

    def __init__(self, game, layout="grid"):
        super().__init__(game)
        self.do("scene.edit", layout=layout, width=24, height=10)
        sheet = {"capacity": 9} if game == "donjon" else {}
        for name, side in (("Aude", "hero"), ("Basile", "hero"), ("Ogre", "adversary")):
            self.do("character.create", name=name, side=side, sheet=sheet if side == "hero" else {})
        self.aude, self.basile, self.ogre = self.campaign.characters
        self.ines, self.malo = self.join("Inès", self.aude), self.join("Malo", self.basile)
        for one, x in ((self.aude, 2.5), (self.basile, 3.5), (self.ogre, 22.5)):
            self.place(one, x)
        self.do("door.create", ends=(2, 4, 2, 5))
        self.do("feature.create", kind="stairs", x=2.5, y=3.5)
        [self.stairs] = self.campaign.features
        self.do("scene.create", name="Attic")
        self.do("stairs.link", stairs=self.stairs, to=max(self.campaign.scenes))
        self.coins = {GAMES[game].cards.currencies[0].id: 10}
        self.do("money.grant", characters=[self.aude], coins=self.coins)
        self.do("money.grant", coins=self.coins)
        for x in (1.5, 3.5):
            self.do("feature.create", kind="chest", x=x, y=5.5)
        self.shut, self.chest = list(self.campaign.features)[-2:]
        self.do("chest.edit", chest=self.chest, opened=True)
        self.do("chest.stock", chest=self.chest, design={"name": "Ring"})
        for design in (POTION, {"name": "Gem", "prices": self.coins}):
            self.do("card.give", design=design, character=self.aude)
        rope = [{"design": {"name": "Rope", "prices": self.coins}}]
        self.do("pile.create", name="Stall", pile_kind="shop", stacks=rope)
        self.do("pile.create", name="Omens", stacks=[{"design": {"name": "Comet"}}])
        self.shop, self.deck = self.campaign.piles
        self.do("pile.edit", pile=self.deck, open=True)
        roll = next(iter(GAMES[game].book.callable_rolls(self.campaign))).command.to_json()
        self.do("roll.call", roll=roll, characters=[self.aude])

    card = CardTable.card

    def place(self, one, x, y=4.5):
        self.do("token.place", character=one, x=x, y=y)

    def fell(self, one):
        """Below 0 where a game counts that far."""
        health = self.view().status(self.campaign.characters[one]).health.value
        impact = {"kind": "wound", "amount": health + 2}
        self.do("character.affect", characters=[one], impact=impact)
        while self.questions:
            self.answer(self.options[-1])
        assert self.view().status(self.campaign.characters[one]).down

    def fight(self, turn_of):
        self.do("fight.start")
        while self.questions:
            self.answer(self.options[-1])
        one, fight = self.campaign.characters[turn_of], self.campaign.fight
        order = (one.id, *(id for id in fight.order if id != one.id))
        turn = one.side.value if self.campaign.setup.game == "ruines" else one.id
        self.campaign = self.campaign.with_entity(
            "fights", "fight", fight.but(order=order, turn=turn)
        )

    def send(self, type, **more):
        """A command of Aude's, which she can carry out as the hall is first set."""
        aude, potion = {"character": self.aude}, {"card": self.card("Potion")}
        fields = {
            "card.buy": {"card": self.card("Rope"), **aude},
            "card.create": {"design": {"name": "Plate"}, **aude},
            "card.discard": potion,
            "card.move": {"character": self.basile, **potion},
            "card.sell": {"card": self.card("Gem"), "pile": self.shop},
            "card.use": {"target": self.basile, **potion},
            "deck.draw": {"pile": self.deck, **aude},
            "door.set": {"door": next(iter(self.campaign.doors)), "open": True},
            "loot.open": {"source": self.shut},
            "loot.take": {"source": self.chest, "card": self.card("Ring")},
            "loot.take-all": {"source": self.chest},
            "money.bank": {"coins": self.coins, **aude},
            "money.give": {"target": self.basile, "coins": self.coins, **aude},
            "roll.make": {"call": next(iter(self.campaign.calls), ""), **aude},
            "stairs.take": {"stairs": self.stairs},
            "stash.split": {},
            "torch.light": aude,
            "torch.put-out": aude,
            "token.move": {"token": self.campaign.placed[self.aude].id, "x": 2.5, "y": 5.5},
        }[type]
        if type == "torch.put-out":
            self.do("torch.light", **aude)
        return self.do(type, **{"by": self.ines} | fields | more)


@pytest.fixture(scope="module")
def halls():
    return {game: Hall(game) for game in WITH_PLAYERS}


@pytest.fixture(params=WITH_PLAYERS)
def table(request, halls):
    return halls[request.param].fork()


def test_every_shared_command_of_a_player_says_who_does_it_or_is_known_to_be_nobodys():
    sendable = [each for each in SHARED if each.access not in (Access.GM, Access.REFEREE)]
    silent = {each.type for each in sendable if each.doers is Command.doers}
    assert silent == NOBODYS_DOING
    assert {each.type for each in sendable} - silent == {
        *ON_ONES_TURN,
        *AT_ANY_TIME,
        *OUT_OF_A_FIGHT,
    }


@pytest.mark.parametrize("type", [*ON_ONES_TURN, *AT_ANY_TIME, *OUT_OF_A_FIGHT])
def test_the_fallen_do_nothing(table, type):
    if type != "money.bank" or "bank" in table.view().game.cards.places:
        table.fork().send(type)
    table.fell(table.aude)
    if (type, table.campaign.setup.game) == ("roll.make", "libre"):
        assert table.send(type).answers, "free play leaves it to the table what the dying roll"
        return
    with pytest.raises(AgainstRule) as caught:
        table.send(type)
    check_wording(caught.value.text)


@pytest.mark.parametrize("type", ON_ONES_TURN)
def test_a_fighter_waits_for_their_turn(table, type):
    table.fight(turn_of=table.ogre)
    with pytest.raises(AgainstRule) as caught:
        table.send(type)
    assert "turn" in caught.value.code or caught.value.code == "aqua-somnia.not-yet"


@pytest.mark.parametrize("type", ["card.move", "card.use", "door.set", "money.give"])
def test_and_then_acts(table, type):
    table.fight(turn_of=table.aude)
    assert table.send(type).changes


@pytest.mark.parametrize("type", ["card.discard", "deck.draw", "roll.make"])
def test_dropping_drawing_and_a_called_roll_wait_for_no_turn(table, type):
    table.fight(turn_of=table.ogre)
    assert table.send(type).changes


def test_armour_is_donned_neither_out_of_turn_nor_by_the_fallen(table):
    kind = "item" if table.campaign.setup.game == "libre" else "armour"
    table.do("card.give", design={"name": "Plate", "kind": kind})
    loose = table.view().game.cards.loose
    table.do("card.move", card=table.card("Plate"), character=table.aude, place=loose)
    don = {"card": table.card("Plate"), "place": "equipped", "by": table.ines}
    table.fork().do("card.move", **don)
    fallen = table.fork()
    fallen.fell(table.aude)
    table.fight(turn_of=table.ogre)
    for each in (fallen, table):
        with pytest.raises(AgainstRule):
            each.do("card.move", **don)


@pytest.mark.parametrize("type", ["card.move", "card.use", "money.give"])
def test_nothing_is_handed_across_15_squares(table, type):
    table.fight(turn_of=table.aude)
    table.place(table.basile, 17.5)
    with pytest.raises(AgainstRule):
        table.send(type)


@pytest.mark.parametrize("layout", ["grid", "free"])
@pytest.mark.parametrize(
    ("x", "y", "size", "near"),
    [(3.5, 5.5, 1, True), (4.5, 4.5, 1, False), (4, 6, 2, True), (5, 5, 2, False)],
)
def test_reach_is_to_a_neighbour_even_across_a_corner_and_however_large(layout, x, y, size, near):
    table = Hall("libre", layout)
    table.do("token.resize", tokens=[table.campaign.placed[table.basile].id], size=size)
    table.place(table.basile, x, y)
    table.fight(turn_of=table.aude)
    if near:
        assert table.send("card.move").changes
    else:
        with refused("not-at-hand"):
            table.send("card.move")


@pytest.mark.parametrize(("is_fighting", "edge"), [(True, 8), (False, 16)])
def test_among_zones_reach_is_the_whole_zone_and_the_next_out_of_a_fight(is_fighting, edge):
    table = Hall("ruines", "zones")
    for name, x in (("Yard", 0), ("Wood", 8), ("Ford", 16)):
        outline = [(x, 0), (x + 8, 0), (x + 8, 10), (x, 10)]
        table.do("zone.create", name=name, terrain="forest", outline=outline)
    if is_fighting:
        table.fight(turn_of=table.aude)
    table.place(table.basile, edge - 0.5)
    table.send("money.give")
    table.place(table.basile, edge + 0.5)
    with refused("not-at-hand"):
        table.send("card.move")


@pytest.mark.parametrize("layout", ["grid", "free"])
def test_out_of_a_fight_they_take_a_few_steps_even_round_a_pillar(layout):
    table = Hall("libre", layout)
    table.do("wall.create", points=[(5, 4), (5, 5)])
    table.place(table.basile, 8.5)
    assert table.send("money.give").changes
    table.place(table.basile, 9.5)
    with refused("not-at-hand"):
        table.send("card.move")


@pytest.mark.parametrize("game", WITH_PLAYERS)
def test_once_a_samples_fight_is_over_its_heroes_pass_things_from_where_they_stand(game):
    table = Table(game, sample=True)
    table.do("fight.end")
    heroes = [one.id for one in table.campaign.party]
    coins = {GAMES[game].cards.currencies[0].id: 1}
    for one in heroes:
        seat = table.join(one, one)
        for other in (each for each in heroes if each != one):
            table.do("money.grant", characters=[one], coins=coins)
            assert table.do("money.give", character=one, target=other, coins=coins, by=seat).changes


def test_a_wall_is_in_the_way_but_off_the_map_nothing_is(table):
    table.do("wall.create", points=[(3, 0), (3, 10)])
    with refused("not-at-hand"):
        table.send("card.move")
    gone = table.fork()
    gone.do("token.remove", token=table.campaign.placed[table.basile].id)
    assert gone.send("card.move").changes
    table.do("scene.edit", talk=True)
    assert table.send("card.move").changes


def test_the_fallen_are_healed_and_given_things(table):
    table.fell(table.basile)
    table.send("money.give")
    fallen = table.view().status(table.campaign.characters[table.basile]).health.value
    table.send("card.use")
    assert table.view().status(table.campaign.characters[table.basile]).health.value > fallen


def test_a_players_other_character_takes_from_the_fallen_one_beside_them(table):
    table.do("character.assign", character=table.basile, seat=table.ines)
    table.fell(table.aude)
    table.send("card.move")
    assert table.campaign.cards[table.card("Potion")].holder == table.basile
    table.place(table.basile, 17.5)
    with pytest.raises(AgainstRule):
        table.send("money.give")


def test_the_fallen_take_nothing_from_the_stash_for_anyone(table):
    table.do("card.give", design={"name": "Ring"})
    table.fell(table.aude)
    for receiver in (table.aude, table.basile):
        with refused("not-able"):
            table.send("card.move", card=table.card("Ring"), character=receiver)
        with refused("not-able"):
            table.send("money.give", character="", target=receiver)


@pytest.mark.parametrize("type", ["card.move", "money.give", "door.set", "deck.draw", "token.move"])
def test_the_gm_keeps_the_books_whoever_has_fallen(table, type):
    table.fight(turn_of=table.ogre)
    table.fell(table.aude)
    table.place(table.basile, 17.5)
    assert table.send(type, by=table.gm).changes


@pytest.mark.rule("donjon.hit-points")
def test_a_called_roll_shows_its_refusal_and_the_gm_can_allow_it(halls):
    table = halls["donjon"].fork()
    table.fell(table.aude)
    seen = table.view(table.ines)
    [call] = calls_on(seen, seen.campaign.characters[table.aude])
    assert try_proposal(seen, call).refusal.code == "not-able"
    with refused("not-able"):
        table.send("roll.make", by=table.gm)
    assert "Aude is in no state to act" in table.told(
        table.send("roll.make", by=table.gm, override=True)
    )
    assert not table.campaign.calls


@pytest.mark.rule("donjon.hit-points")
def test_at_0_a_hero_still_drinks_a_potion(halls):
    table = halls["donjon"].fork()
    table.do("character.edit", character=table.aude, field="sheet.hp", value=0)
    table.do("card.edit", card=table.card("Potion"), design={"kind": "potion"})
    table.send("card.use", target="")
    assert table.sheet(table.aude)["hp"] == 2


def test_a_door_may_be_opened_while_everyone_moves(halls):
    table = halls["escarmouche"].fork()
    table.do("fight.start")
    with refused("out-of-turn"):
        table.send("door.set")
    while table.campaign.fight.turn != "move":
        table.do("fight.next")
    assert table.send("door.set").changes
