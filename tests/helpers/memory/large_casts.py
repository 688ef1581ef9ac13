"""A game's sample grown to any size: copies of its characters, with cards, tokens and effects."""

from itertools import cycle

from app.games import GAMES
from tests.helpers.memory.table import Table

AT_ONCE = 20
SIDES = "hero", "adversary"


def grow_cast(do, game, cast, size):
    """`cast` gives the characters in play as the API does. Half are heroes, and nobody fights.

    In a game played alone, all the others are the heroine's enemies, in the sample's fight.
    """
    if not GAMES[game].solo:
        do("fight.end", override=True)
    sides = [[one for one in cast() if one["side"] == side] for side in SIDES]
    wanted = [1, size - 1] if GAMES[game].solo else [size // 2, size - size // 2]
    for present, number in zip(sides, wanted, strict=True):
        models = [one["id"] for one in present if not one["master"]]
        missing = number - len(present)
        batch = min(AT_ONCE, max(1, number // 10))
        for done, model in zip(range(0, missing, batch), cycle(models)):
            do("character.copy", character=model, count=min(batch, missing - done))
    ids = [one["id"] for one in cast()]
    for step, until in enumerate(("turn", "round", "fight", "day")):
        impact = {"kind": "modify", "until": until, "lasts": 3, "target": _target(game)}
        do("character.affect", characters=ids[step % 2 :: 2], impact=impact)
    do("character.affect", characters=ids, impact={"kind": "wound", "amount": 1})
    return ids


def everyone_attacks(do, cast):
    """Gives a Ruines fight's turn to the adversaries, and each a hero who asks no question."""
    heroes, foes = ([one["id"] for one in cast if one["side"] == side] for side in SIDES)
    do("seat.edit", quiet=True)
    for hero in heroes:
        for field, value in (("stance", "endure"), ("destiny", 0)):
            do("character.edit", character=hero, field=f"sheet.{field}", value=value)
    do("fight.next", override=True)
    return dict(zip(foes, heroes, strict=False))


def table_with_cast(game, size):
    table = Table(game, sample=True)
    grow_cast(table.do, game, lambda: [one.to_json() for one in table.campaign.cast], size)
    return table


def _target(game):
    return GAMES[game].effects.modifiable(Table(game, sample=True).campaign)[0].value
