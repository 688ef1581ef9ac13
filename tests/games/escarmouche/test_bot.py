from app.world.journal.entry import Kind
from tests.games.escarmouche.bot import EscarmoucheBot
from tests.helpers.memory import invariants


def test_random_offers_and_each_can_be_undone_exactly():
    bot = EscarmoucheBot(seed=1)
    for _ in range(200):
        bot.play()
        bot.check_undo()
        if not bot.table.questions:
            bot.revive()
    played = {line.rule for entry in bot.table.journal for line in entry.lines}
    assert {f"escarmouche.{name}" for name in ("attack", "charge", "movement", "magic")} <= played
    rules = bot.table.view().game.rules
    assert played - {""} <= {rule.id for rule in rules}
    invariants.check_wording([(rule.title, rule.text, rule.ruling, rule.section) for rule in rules])


def test_play_goes_on_whatever_the_gm_does_meanwhile():
    bot = EscarmoucheBot(seed=2)
    for _ in range(120):
        bot.play()
        if bot.random.random() < (0.7 if bot.table.questions else 0.3):
            bot.meddle()
        bot.revive()
        seen = bot.table.view()
        invariants.check_wording([seen.status(one) for one in seen.campaign.cast])
    assert {Kind.UNDO, Kind.ANSWER} <= {entry.kind for entry in bot.table.journal}
