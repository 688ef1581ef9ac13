from app.games import GAMES
from tests.games.donjon.bot import DonjonBot

GAME = GAMES["donjon"]


def test_random_offers_and_each_can_be_undone_exactly():
    bot = DonjonBot(seed=1)
    for _ in range(120):
        bot.play()
        bot.check_undo()
        if not bot.table.questions:
            bot.revive()
    played = {line.rule for entry in bot.table.journal for line in entry.lines} - {""}
    assert {"donjon.to-hit", "donjon.spell", "donjon.movement"} <= played
    assert played <= {rule.id for rule in GAME.rules}


def test_play_goes_on_whatever_the_gm_does_meanwhile():
    bot = DonjonBot(seed=2)
    for step in range(400):
        bot.play()
        if bot.random.random() < 0.4:
            bot.meddle()
        bot.revive()
        unmet = {"undo", "answer"} - {entry.kind for entry in bot.table.journal}
        if step >= 60 and not unmet:
            break
    assert not unmet
