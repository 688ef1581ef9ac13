import pytest

from app.formats.game_files.starters import starter_files
from app.games.libre.blueprint.blueprint import blueprint_of
from tests.games.libre.bot import LibreBot, StarterBot

WITH_OFFERS = [
    id for id, file in starter_files("libre").items() if b"\noffer =" in file.read_bytes()
]


def test_random_offers_can_be_undone_exactly_whatever_the_gm_does_meanwhile():
    bot = LibreBot(seed=1)
    for _ in range(50):
        bot.play()
        bot.check_undo()
    for _ in range(40):
        bot.meddle()
        bot.play()
    assert {"undo", "answer", "turn"} <= {entry.kind for entry in bot.table.journal}


@pytest.mark.parametrize("starter", starter_files("libre"))
def test_each_starter_is_played_at_random_and_undone_exactly(starter):
    bot = StarterBot(starter, seed=1)
    for _ in range(30):
        bot.play()
        bot.check_undo()
    assert len({body["action"] for body in bot.sent if body["type"] == "libre.act"}) >= 3
    for _ in range(15):
        bot.meddle()
        bot.play()


@pytest.mark.parametrize("starter", WITH_OFFERS)
def test_each_starter_s_offers_are_answered_at_random_until_one_is_paid_and_undone(starter):
    bot = StarterBot(starter, seed=1)
    actions = blueprint_of(bot.table.campaign).actions
    asking = {each.name for each in actions if any(step.kind == "offer" for step in each.steps)}
    bot.table.do("fight.end")
    while not any(body.get("option") == "pay" for body in bot.sent):
        assert len(bot.sent) < 200
        bot.play_one_of(asking)
        bot.check_undo()
