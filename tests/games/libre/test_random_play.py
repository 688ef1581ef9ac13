from tests.games.libre.bot import LibreBot


def test_random_offers_can_be_undone_exactly_whatever_the_gm_does_meanwhile():
    bot = LibreBot(seed=1)
    for _ in range(50):
        bot.play()
        bot.check_undo()
    for _ in range(40):
        bot.meddle()
        bot.play()
    assert {"undo", "answer", "turn"} <= {entry.kind for entry in bot.table.journal}
