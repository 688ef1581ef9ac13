"""Fuzzes the dice notation, and times the slowest strings to read, roll and give odds for."""

import random
import time
from collections import Counter
from contextlib import suppress

from app.dice.distribution import distribution
from app.dice.notation import parse
from app.dice.rolling import roll
from app.dice.tree import DiceError
from app.dice.weights import TooCostly
from tests.bench.helpers.figure import Figure
from tests.helpers.dice import LoadedDice

RUNS = 5000
NUMBERS = ("", "0", "1", "2", "3", "6", "10", "20", "100", "999", "1000000")
OPTIONS = ("kh", "kl", "dh", "dl", "!", "!!", "!p", "!>", "xo", "r", "r<", "ro>", "min", ">=", "f=")


def expression(chance, depth=0):
    def number():
        return chance.choice(NUMBERS)

    def inner():
        return expression(chance, depth + 1)

    options = "".join(chance.choice(OPTIONS) + number() for _ in range(chance.randrange(3)))
    match chance.randrange(9 if depth < 4 else 4):
        case 0:
            return number() or "7"
        case 1 | 2 | 3:
            return f"{number()}d{number() or 'F'}{options}"
        case 4 | 5:
            return inner() + chance.choice(("+", "-", "*", "/", ">=", " x")) + inner()
        case 6:
            return f"{{{inner()},{inner()}}}{chance.choice(('', 'kh1', 'dl', '>3'))}"
        case 7:
            return f"({inner()})d{number() or 6}{options}"
    return f"{chance.choice(('floor', 'abs', 'round', '-'))}({inner()})"


def outcome(typed):
    try:
        roll(node := parse(typed), LoadedDice())
    except DiceError:
        return "refused"
    with suppress(TooCostly):
        distribution(node)
        return "with odds"
    return "rolled only"


def measure():
    chance, outcomes, slowest = random.Random(0), Counter(), 0
    parse("1")
    for typed in (expression(chance) for _ in range(RUNS)):
        started = time.process_time()
        outcomes[outcome(typed)] += 1
        slowest = max(slowest, time.process_time() - started)
    yield from (Figure(words.capitalize(), count, "") for words, count in outcomes.items())
    yield Figure("The slowest", 1000 * slowest, "ms", 100)
