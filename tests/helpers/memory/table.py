"""A whole table in memory, with loaded dice: the referee without a server."""

from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from app.formats.game_files.reading import read_game_file
from app.formats.game_files.starters import read_starter
from app.i18n.language import language
from app.referee.command_registry import parse_command
from app.referee.decide import Context, admit, decide, open_campaign
from app.referee.offers import answer_offer, odds_for, offers
from app.referee.view.seat_view import view
from app.world.refusal import Refusal
from app.world.seats.seat import Role
from tests.helpers.dice import LoadedDice

ENGLISH, FRENCH = language("en"), language("fr")


def read_game(starter, game="libre", tongue=ENGLISH):
    """A starter by its id, or else the text of a game file, or one that has been read."""
    if not isinstance(starter, str):
        return starter
    if "=" in starter:
        return read_game_file(game, tongue.code, starter.encode())
    return read_starter(game, starter, tongue.code)


class Table:
    def __init__(self, game="ruines", sample=False, seed=0, starter=None, tongue=ENGLISH):
        """`starter` is the id of one, or the text of a game file. `tongue` is the GM's language."""
        self.dice = LoadedDice(seed)
        self.journal = []
        file = starter and read_game(starter, game, tongue)
        self._commit(open_campaign("test", "Test", game, sample, tongue, self._context(), file))

    @property
    def gm(self):
        return self.campaign.gm.id

    @property
    def questions(self):
        return [question for pause in self.campaign.pauses.values() for question in pause.questions]

    @property
    def options(self):
        """The ids of the first open question's options."""
        return [option.id for option in self.questions[0].prompt.options]

    @property
    def state(self):
        """The campaign apart from its `seq`, to compare with another."""
        return replace(self.campaign, seq=0)

    def do(self, type, /, *, by=None, dice=(), **fields):
        """Sends a command, by default as the GM, and returns its last entry."""
        self.dice.faces = list(dice)
        command = parse_command(self.view().game, {"type": type, **fields})
        seat = self.campaign.seats[by or self.gm]
        entry = self._commit(decide(self.campaign, seat, command, self._context()))
        assert not self.dice.faces, "some loaded dice were not rolled"
        return entry

    def answer(self, option, /, *, by=None, dice=(), shares=None):
        """Answers the first open question."""
        fields = {"question": self.questions[0].id, "option": option, "shares": shares or {}}
        return self.do("question.answer", by=by, dice=dice, **fields)

    def import_game(self, starter, tongue=ENGLISH):
        game = self.view().game
        command = game.files.command(read_game(starter, game.id, tongue))
        return self._commit(decide(self.campaign, self.campaign.gm, command, self._context()))

    def join(self, name, plays=None, role=Role.PLAYER):
        seat = self._commit(admit(self.campaign, name, role, self._context())).actor
        if plays:
            self.do("character.assign", character=plays, seat=seat)
        return seat

    def id(self, name):
        return next(c.id for c in self.campaign.characters.values() if c.name == name)

    def sheet(self, character):
        return self.campaign.characters[character].sheet

    def view(self, seat=None):
        return view(self.campaign, self.campaign.seats[seat or self.gm])

    def offers(self, seat=None, character=None):
        return offers(self.view(seat), character)

    def answers(self, seat=None):
        """The answers that a seat could post, without the cost of listing its actions."""
        seen = self.view(seat)
        mine = (q for _, q in seen.questions if seen.controls(q.prompt.character))
        found = (answer_offer(seen, q, option) for q in mine for option in q.prompt.options)
        return [offer for offer in found if offer.refusal is None]

    def fork(self):
        """A table that goes its own way from here."""
        other = copy(self)
        other.journal, other.dice = list(self.journal), LoadedDice(len(self.journal))
        return other

    def odds(self, type, /, *, by=None, **fields):
        seen = self.view(by)
        return odds_for(seen, parse_command(seen.game, {"type": type, **fields}))

    def told(self, entry=None, seat=None, tongue=ENGLISH):
        """What a seat reads of an entry, by default the last one."""
        lines = self.view(seat).lines((entry or self.journal[-1]).lines)
        return "\n".join(tongue(t) for line in lines for t in (line.text, line.detail) if t)

    def _context(self):
        now = datetime(2030, 1, 1, tzinfo=UTC)
        return Context(self.dice, now, lambda: reversed(self.journal), ENGLISH)

    def _commit(self, outcome):
        self.campaign = outcome.campaign
        self.journal += outcome.entries
        return outcome.entries[-1]


@contextmanager
def refused(code, kind=Refusal):
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code
