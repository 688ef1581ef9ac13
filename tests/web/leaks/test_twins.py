"""Two campaigns that differ only in what the party does not see send a player the same bytes."""

import random
from collections import Counter
from itertools import zip_longest

import pytest

from tests.web.leaks.chances import Chances
from tests.web.leaks.crawl import Crawl
from tests.web.leaks.differences import LEARNT_BY_TRYING, seen_difference
from tests.web.leaks.dungeon import IS_A_LONG_RUN, Case, build, cases
from tests.web.leaks.explored import Explored, sights_on_the_way

ROUNDS = 6 if IS_A_LONG_RUN else 2


class Twins:
    def __init__(self, client, dice, case):
        self.both = [Crawl(client, dice, case.game) for _ in range(2)]
        self.luck, self.explored, self.done = random.Random(str(case)), Explored(), []
        for crawl in self.both:
            build(crawl, case, self.explored)

    def chances(self):
        return Chances(self.luck.choice(self.both), self.luck)

    def change_one(self):
        """The GM of the other renames the floor that nobody is on, to keep their `seq` equal."""
        campaign = self.both[0].campaign
        other_floor = min(campaign.scenes.keys() - {campaign.scene.id})
        idle = {"type": "scene.edit", "scene": other_floor, "grid_lines": True}
        commands = [self.chances().by_the_gm_on_the_map(), idle]
        return self.send("gm", *self.luck.sample(commands, 2))

    def run_the_table(self):
        return self.send("gm", *[self.chances().by_the_gm_in_the_open()] * 2)

    def play(self):
        command = self.chances().by_a_player()
        self.check(lambda crawl: {"odds": crawl.post("player", command, "/odds")}, command)
        return self.send("player", command, command)

    def send(self, by, *commands):
        """Returns whether both took them. None is sent that would show the party a difference."""
        pairs = list(zip(self.both, commands, strict=True))
        after = [crawl.foresee(by, command) for crawl, command in pairs]
        refusals = {each for each in after if isinstance(each, str)}
        if refusals:
            if by == "gm" or refusals & LEARNT_BY_TRYING:
                return False
        elif not self._shows_nothing(by, after):
            return False
        self.done.append((by, commands))
        self.check(lambda crawl: {"reply": crawl.post(by, dict(pairs)[crawl])})
        return not refusals

    def look(self, thoroughly=False):
        chances = self.chances()
        focus, gesture = chances.focus(), chances.gesture()
        for crawl in self.both:
            crawl.hold(*gesture)
        self.check(lambda crawl: crawl.sent(focus), focus, gesture)
        if thoroughly:
            self.check(lambda crawl: crawl.fetched(focus) | crawl.tiles(), focus)

    def check(self, read, *asked):
        one, other = map(read, self.both)
        for name in one | other:
            is_same = one[name] == other[name]
            assert is_same, f"{name}: {_gap(one[name], other[name])}\n{asked}\n{self.done[-5:]}"

    def _shows_nothing(self, by, after):
        if by == "gm" and after[0].party != after[1].party:
            return False  # A blow from the dark.
        before = [crawl.campaign for crawl in self.both]
        sights = list(map(sights_on_the_way, before, after))
        if seen_difference(*after, sights, self.explored):
            return False
        self.explored.add(after[0], sights[0])
        return True


def _gap(*sent):
    """Where they begin to differ."""
    texts = list(map(str, sent))
    start = next(n for n, (one, other) in enumerate(zip_longest(*texts)) if one != other)
    return [text[max(0, start - 100) : start + 500] for text in texts]


@pytest.mark.parametrize(
    "case",
    cases(
        Case("donjon", "grid", dark=True, fight=True),
        Case("libre", "grid", dark=True, fight=False),
        Case("escarmouche", "free", dark=True, fight=True),
        Case("ruines", "grid", dark=False, fight=True),
        Case("aqua-somnia", "hex", dark=True, fight=True),
    ),
    ids=str,
)
def test_what_is_unseen_changes_no_byte(client, dice, case):
    twins, done = Twins(client, dice, case), Counter()
    twins.look()
    for number in range(1, ROUNDS + 1):
        for _ in range(5):
            done["changes"] += any(twins.change_one() for _ in range(12))
        twins.look()
        for step in (twins.play, twins.run_the_table, twins.play):
            done[step.__name__] += any(step() for _ in range(12))
            twins.look(thoroughly=number % 2 == 0 and step == twins.run_the_table)
    assert twins.both[0].campaign != twins.both[1].campaign
    assert done["changes"] >= 2 * ROUNDS and done["play"] >= 2, done
