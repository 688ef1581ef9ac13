"""The library, and a bot that posts offers at random on the sample."""

import pytest

from app.games import GAMES
from app.games.donjon.classes import objection
from app.games.donjon.encumbrance import excess
from app.world.character import Side
from tests.manual.pages import MANUAL
from tests.referee import audit
from tests.referee.bot import Bot
from tests.support import ENGLISH, FRENCH

GAME = GAMES["donjon"]


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH])
def test_every_ready_figure_enters_with_cards_that_it_can_use(table, tongue):
    for figure in GAME.library(tongue).figures.values():
        table.do("character.copy", figure=figure.to_json())
        one = table.profile(max(table.campaign.characters))
        assert len(one.cards) == len(figure.cards)
        assert not excess(one) and not any(objection(one, held) for held in one.cards)


def test_every_field_is_in_the_manual():
    models = (GAME.cards.traits, *map(GAME.sheet, Side))
    assert [
        name for each in models for name in each.model_fields if f"`{name}`" not in MANUAL
    ] == []


def test_everything_has_its_words():
    labels = [GAME.field_label((name,)) for side in Side for name in GAME.sheet(side).model_fields]
    fields = [GAME.cards.fields(kind.value) for kind in GAME.cards.kinds]
    rules = [(rule.title, rule.text, rule.ruling, rule.section) for rule in GAME.rules]
    audit.check_wording(
        [labels, fields, rules, GAME.book.tables, GAME.book.settings, GAME.map.terrains]
    )
    assert {each.name for some in fields for each in some} == GAME.cards.traits.model_fields.keys()


class Delver(Bot):
    game, heroes, villain = "donjon", ("Bertille", "Nilo"), "Bonecaller"
    edits = (("hp", (-3, 0, 9)), ("capacity", (0, 9)), ("thief", (0, 5)))


def test_random_offers_and_each_can_be_undone_exactly():
    bot = Delver(seed=1)
    for _ in range(120):
        bot.play()
        bot.check_undo()
        if not bot.table.questions:
            bot.revive()
    played = {line.rule for entry in bot.table.journal for line in entry.lines} - {""}
    assert {"donjon.to-hit", "donjon.spell", "donjon.movement"} <= played
    assert played <= {rule.id for rule in GAME.rules}


def test_play_goes_on_whatever_the_gm_does_meanwhile():
    bot = Delver(seed=2)
    for step in range(400):
        bot.play()
        if bot.random.random() < 0.4:
            bot.meddle()
        bot.revive()
        unmet = {"undo", "answer"} - {entry.kind for entry in bot.table.journal}
        if step >= 60 and not unmet:
            break
    assert not unmet
