import pytest

from app.world.journal.entry import Kind
from tests.helpers.memory.bot import RuinesBot


def test_500_random_offers_and_each_can_be_undone_exactly():
    bot = RuinesBot(seed=1)
    for _ in range(500):
        bot.play()
        bot.check_undo()
        if not bot.table.questions:
            bot.revive()
    played = {line.rule for entry in bot.table.journal for line in entry.lines}
    assert {"ruines.assault", "ruines.shot", "ruines.dodge", "ruines.feats"} <= played
    assert played - {""} <= {rule.id for rule in bot.table.view().game.rules}


@pytest.mark.parametrize("seed", [2, 3])
def test_play_goes_on_whatever_the_gm_does_meanwhile(seed):
    bot = RuinesBot(seed)
    for _ in range(150):
        bot.play()
        if bot.random.random() < (0.7 if bot.table.questions else 0.2):
            bot.meddle()
        bot.revive()
    assert {Kind.UNDO, Kind.ANSWER} <= {entry.kind for entry in bot.table.journal}
