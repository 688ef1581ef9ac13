"""Whether the server's memory stays flat under a bot that reads offers, acts and undoes."""

from functools import partial

from app.games import GAMES
from tests.bench.helpers.figure import Figure, megabytes
from tests.bench.holds.stage import played
from tests.helpers.server.api_bot import ApiBot

FIRST, ROUNDS, GROWTH = 50, 2000, 20
WITH_PAGES = 150


def loop(game, rounds, has_pages, stage):
    bot = ApiBot(stage.client, game)
    pages = [stage.open(seat) for seat in (bot.gm, bot.guest) if has_pages]

    def after(rounds):
        for _ in range(rounds):
            bot.play(1)
            for page in pages:
                bot.blunder()
                page.settle()
        return megabytes(stage.server.process)

    first, last = after(FIRST), after(rounds - FIRST)
    what = f"{game}{', with pages and refusals' * has_pages}: from round {FIRST} to {rounds:,}"
    stage.figures.append(Figure(what, last - first, "MB", GROWTH))


def measure():
    return played(
        partial(loop, "ruines", ROUNDS, False),
        *(partial(loop, game, WITH_PAGES, True) for game in GAMES),
    )
