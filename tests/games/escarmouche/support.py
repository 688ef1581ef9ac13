"""What the tests of several chapters read off the table."""

from collections import Counter
from fractions import Fraction
from itertools import product

from app.games import GAMES
from app.web.table.bar import bar_for, form_for
from tests.helpers.memory.table import ENGLISH


def gaps(ours, theirs, sides, bonus):
    """The chance of each margin, by adding or taking away one die at a time."""
    ways = Counter({bonus: 1})
    for sign in [1] * ours + [-1] * theirs:
        before, ways = ways, Counter()
        for (gap, count), face in product(before.items(), range(1, sides + 1)):
            ways[gap + sign * face] += count
    return {gap: Fraction(count, sides ** (ours + theirs)) for gap, count in ways.items()}


def margins(table, character, target):
    odds = table.odds("escarmouche.attack", character=character, target=target)
    return {verdict.margin: chance for verdict, chance in odds.chances.items()}


GAME = GAMES["escarmouche"]

HEALS = {"kind": "heal", "amount": 2}


def status(table, character):
    return table.view().status(table.campaign.characters[character])


def large_buttons(table, character):
    bar = bar_for(table.view(), table.campaign.characters[character], None, ())
    return {ENGLISH(button.proposal.label): button.proposal for button in bar.main}


def form(table, character, deed):
    button = form_for(table.view(), table.campaign.characters[character], f"escarmouche.{deed}", ())
    return button and button.proposal.command
