"""A fight of 100 characters, ten times the usual, with their cards, tokens and effects."""

from functools import partial

from app.games import GAMES
from app.world import limits
from tests.bench.holds.stage import played
from tests.helpers.memory.large_casts import everyone_attacks, grow_cast

CAST = 100


def mustered(stage, game, size):
    gm = stage.campaign(game)
    return gm, grow_cast(gm.do, game, lambda: gm.get()["characters"], size)


def fight(game, size, stage):
    gm, cast = mustered(stage, game, size)
    player, words = gm.invite("Inès"), f"{game}, {size} characters"
    if not GAMES[game].solo:
        gm.do("character.assign", character=cast[0], seat=player.seat)
    pages = [stage.open(seat) for seat in (gm, player)]
    if not GAMES[game].solo:
        with stage.timed(f"{words}: a night's rest, then a fight starts"):
            gm.do("time.next-day")
            gm.do("fight.start")
    with stage.timed(f"{words}: the next turn"):
        gm.do("fight.next", override=True)
    with stage.timed(f"{words}: two pages, the state and a character's offers"):
        for page in pages:
            page.load()
        gm.get()
        gm.get("/offers", character=cast[0])
    with stage.timed(f"{words}: the fight ends, and that is undone"):
        gm.do("fight.end", override=True)
        gm.do("journal.undo")


def all_attack(stage):
    gm, _ = mustered(stage, "ruines", CAST)
    gm.do("fight.start")
    with stage.timed(f"All the GM's offers in a Ruines fight of {CAST}"):
        gm.get("/offers")
    attacks = everyone_attacks(gm.do, gm.get()["characters"])
    stage.open(gm)
    with stage.timed(f"{len(attacks)} adversaries all attack"):
        gm.do("ruines.onslaught", attacks=attacks)


def too_many_offers(stage):
    gm, _ = mustered(stage, "ruines", limits.CAST)
    gm.do("fight.start")
    with stage.timed(f"All the GM's offers in a Ruines fight of {limits.CAST}, refused"):
        assert gm.fetch("/offers").status_code == 413


def measure():
    fights = (partial(fight, game, CAST) for game in GAMES)
    largest = partial(fight, "aqua-somnia", limits.CAST)
    return played(*fights, largest, all_attack, too_many_offers)
