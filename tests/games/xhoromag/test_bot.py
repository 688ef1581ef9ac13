from app.world.journal.entry import Kind
from tests.games.xhoromag.bot import GamebookBot
from tests.helpers.memory import invariants


def test_120_random_offers_and_each_can_be_undone_exactly():
    bot = GamebookBot(seed=1)
    for _ in range(120):
        bot.play()
        bot.check_undo()
    played = {line.rule for entry in bot.table.journal for line in entry.lines}
    assert {"xhoromag.assault", "xhoromag.archery", "xhoromag.several-enemies"} <= played
    assert played - {""} <= {rule.id for rule in bot.table.view().game.rules}


def test_play_goes_on_whatever_else_is_sent_meanwhile():
    bot = GamebookBot(seed=2)
    for _ in range(60):
        bot.play()
        if bot.random.random() < 0.5:
            bot.meddle()
        invariants.check_wording(bot.table.view().game.screens.panel(bot.table.campaign))
    assert {Kind.UNDO, Kind.ANSWER} <= {entry.kind for entry in bot.table.journal}
