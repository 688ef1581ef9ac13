"""The one filter: what a seat may know. Whatever reaches a browser or a bot starts from here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from app.games import GAMES
from app.referee.view.cards import known_cards, known_purses
from app.referee.view.fog import in_the_fog, known_map, known_tokens
from app.rules.cards.moving import size_of
from app.rules.game import Game
from app.rules.status import Status
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign, Setup
from app.world.character import Character
from app.world.entity import Entity
from app.world.fights.fight import Fight
from app.world.journal.change import strings_in
from app.world.line import Audience, Line, Roll, is_heard
from app.world.seats.note import Note
from app.world.seats.saved_roll import SavedRoll
from app.world.seats.seat import Seat
from app.world.shelves import shelved_ids
from app.world.text import Name, Text, Veiled, with_parts
from app.world.waiting.question import Pause, Question

T = TypeVar("T")
Collections = dict[str, Mapping[str, Entity]]
SOMEONE = "someone"
"""In place of a hidden master's id: its follower is still a follower."""


@dataclass(frozen=True)
class View:
    campaign: Campaign
    """The campaign less all that the seat may not know. The rules can be asked about it."""
    seat: Seat
    hidden: frozenset[str] = frozenset()
    """The characters that the seat may not know of, those in the fog included."""
    unnamed: frozenset[str] = frozenset()
    """Those whom even the journal's past no longer names. Walking into fog does not do that."""
    whispers: bool = True
    """False when the GM looks through a player's eyes: their private lines stay theirs."""
    sizes: Mapping[str, int] = field(default_factory=dict)
    """How many cards each pile has left. Players cannot count a deck's for themselves."""

    @property
    def game(self) -> Game:
        return GAMES[self.campaign.setup.game]

    @property
    def mine(self) -> list[Character]:
        return self.campaign.cast if self.seat.is_gm else self.own

    @property
    def own(self) -> list[Character]:
        """For the GM, who may play anyone, those whom no player holds."""
        return cast_of(self.campaign, self.seat.id)

    @property
    def questions(self) -> list[tuple[Pause, Question]]:
        return [(p, question) for p in self.campaign.pauses.values() for question in p.questions]

    @property
    def saved_rolls(self) -> list[SavedRoll]:
        return [roll for roll in self.campaign.saved_rolls.values() if roll.seat == self.seat.id]

    def controls(self, character: str) -> bool:
        return self.seat.is_gm or self.campaign.controller(character).id == self.seat.id

    def veils(self, character: Character) -> bool:
        return character.veiled and not self.controls(character.id)

    def status(self, character: Character) -> Status:
        campaign, id = self.campaign, character.id
        is_current = campaign.characters.get(id) is character
        status = _status(campaign, id) if is_current else self.game.status(campaign, character)
        if not self.veils(character):
            return status
        return replace(status, health=replace(status.health, known=False), stats=())

    def lines(self, lines: Iterable[Line]) -> list[Line]:
        """A line about hidden characters alone is dropped; in any other, they are "someone"."""
        heard = [line for line in lines if self._hears(line.audience)]
        if self.seat.is_gm:
            return heard
        secrets = [(line, [self._is_secret(name) for name in line.names]) for line in heard]
        return [
            self._masked(line) if any(secret) or line.has_veil else line
            for line, secret in secrets
            if not (secret and all(secret))
        ]

    def _hears(self, audience: Audience) -> bool:
        return is_heard(audience, self.seat) if self.whispers else audience is None

    def _is_secret(self, name: Name) -> bool:
        return name.character in self.unnamed or (name.secret and not self.controls(name.character))

    def _masked(self, value: Any) -> Any:
        match value:
            case Name():
                return Text("someone") if self._is_secret(value) else value
            case Veiled(instead=instead):
                return self._masked(instead)
            case Roll(by=Name(veiled=True) as by):
                return Roll((), total=value.total, by=self._masked(by), hostile=value.hostile)
        return with_parts(value, self._masked)

    def _character(self, character: Character) -> Character:
        if character.master in self.hidden:
            character = character.but(master=SOMEONE)
        if self.veils(character):
            veiled = self.game.sheets.veiled(self.campaign, character)
            sheet = veiled or self.game.sheet(character.side)().to_json()
            return character.but(secret="", sheet=sheet)
        if not self.controls(character.id):
            shared = self.game.sheets.shared(self.campaign, character)
            character = character if shared == character.sheet else character.but(sheet=shared)
        return character.but(secret="") if character.secret else character

    def _pause(self, pause: Pause) -> Pause:
        questions = [q for q in pause.questions if q.prompt.character not in self.hidden]
        return Pause(
            id=pause.id,
            action=pause.action,
            command={},
            cast=tuple(id for id in pause.cast if id not in self.hidden),
            story=tuple(self.lines(pause.story)),
            questions=tuple(self._masked(self._question(question)) for question in questions),
        )

    def _question(self, question: Question) -> Question:
        """Others see who is deciding, and not among what."""
        if self.controls(question.prompt.character):
            return question
        return replace(question, prompt=replace(question.prompt, options=()))


def view(campaign: Campaign, seat: Seat, whispers: bool = True) -> View:
    return campaign.remembered((view, seat, whispers), lambda: _filter(campaign, seat, whispers))


def _filter(campaign: Campaign, seat: Seat, whispers: bool) -> View:
    """In parts that last, so that a move filters only the tokens again."""
    sizes, papers = _sizes(campaign, seat.is_gm), _papers(campaign, seat, whispers)
    if seat.is_gm:
        known = campaign.branch(seat.id, **papers) if papers else campaign.twin
        return View(known, seat, sizes=sizes)
    hidden = hidden_from(campaign, seat)
    known = campaign.branch(
        seat.id,
        tokens=known_tokens(campaign, seat, hidden),
        **known_map(campaign),
        **_cards(campaign, seat),
        **_play(campaign, seat, whispers),
        **papers,
    )
    return View(known, seat, hidden, _unnamed(campaign, seat), whispers, sizes)


@derived
def hidden_from(campaign: Campaign, seat: Seat) -> frozenset[str]:
    return frozenset() if seat.is_gm else shelved_ids(campaign) | _unseen(campaign, seat)


@derived
def _unnamed(campaign: Campaign, seat: Seat) -> frozenset[str]:
    return hidden_from(campaign, seat) - _only_fogged(campaign, seat)


@derived_value
def _unseen(campaign: Campaign, seat: Seat) -> frozenset[str]:
    """Of those in play."""
    fogged = in_the_fog(campaign)
    return frozenset(
        one.id
        for one in campaign.cast
        if (one.hidden or one.id in fogged) and campaign.controller(one.id).id != seat.id
    )


@derived_value
def _only_fogged(campaign: Campaign, seat: Seat) -> frozenset[str]:
    return frozenset(id for id in _unseen(campaign, seat) if not campaign.characters[id].hidden)


@derived
def _play(campaign: Campaign, seat: Seat, whispers: bool) -> Collections:
    hidden = hidden_from(campaign, seat)
    unfiltered = View(campaign, seat, hidden, hidden, whispers)
    return _those_that_differ(
        campaign,
        setups={campaign.setup.id: _setup(campaign, hidden)},
        claims={},
        saved_rolls=_keep(campaign.saved_rolls, lambda roll: whispers and roll.seat == seat.id),
        encounters={},
        roll_tables={},
        purses=known_purses(campaign, seat, hidden),
        calls=_keep(
            campaign.calls,
            lambda call: (
                unfiltered.controls(call.character) or not (call.secret or call.character in hidden)
            ),
        ),
        characters={
            one.id: unfiltered._character(one) for one in campaign.cast if one.id not in hidden
        },
        effects=_keep(campaign.effects, lambda e: not hidden & {e.character, e.other}),
        fights={id: _fight(fight, hidden) for id, fight in campaign.fights.items()},
        pauses={
            id: unfiltered._pause(pause)
            for id, pause in campaign.pauses.items()
            if not hidden.issuperset(pause.cast) and unfiltered._hears(pause.audience)
        },
    )


@derived
def _cards(campaign: Campaign, seat: Seat) -> Collections:
    return known_cards(campaign, GAMES[campaign.setup.game], seat, hidden_from(campaign, seat))


@derived
def _papers(campaign: Campaign, seat: Seat, whispers: bool) -> Collections:
    """All that may be kept even from the GM."""
    scraps = _keep(campaign.scraps, lambda scrap: whispers and scrap.owner == seat.id)
    return _those_that_differ(campaign, notes=_notes(campaign, seat, whispers), scraps=scraps)


@derived
def _sizes(campaign: Campaign, is_gm: bool) -> dict[str, int]:
    piles = (pile for pile in campaign.piles.values() if is_gm or not pile.hidden)
    return {pile.id: size_of(campaign, pile) for pile in piles}


@derived_value
def _status(campaign: Campaign, character: str) -> Status:
    return GAMES[campaign.setup.game].status(campaign, campaign.characters[character])


@derived
def cast_of(campaign: Campaign, seat: str) -> list[Character]:
    return [one for one in campaign.cast if campaign.controller(one.id).id == seat]


def _those_that_differ(campaign: Campaign, **filtered: Mapping[str, Entity]) -> Collections:
    """The others stay the campaign's own, so that what is known about them still holds."""
    return {name: kept for name, kept in filtered.items() if kept != campaign.collection(name)}


def _keep(entities: Mapping[str, T], wanted: Callable[[T], bool]) -> dict[str, T]:
    return {id: entity for id, entity in entities.items() if wanted(entity)}


def _setup(campaign: Campaign, hidden: frozenset[str]) -> Setup:
    setup = campaign.setup
    state = _without(GAMES[setup.game].book.shared_state(setup.state), hidden)
    return setup if state is setup.state else setup.but(state=state)


def _notes(campaign: Campaign, seat: Seat, whispers: bool) -> dict[str, Note]:
    """Through a player's eyes, the GM reads only what both of them may."""
    return {
        id: note if whispers and note.author == seat.id else note.as_read_by(seat)
        for id, note in campaign.notes.items()
        if note.is_for(seat) and (whispers or note.is_for(campaign.gm))
    }


def _fight(fight: Fight, hidden: frozenset[str]) -> Fight:
    return fight.but(
        turn="" if fight.turn in hidden else fight.turn,
        order=tuple(id for id in fight.order if id not in hidden),
        states=_without(fight.states, hidden),
    )


def _without(notes: Any, hidden: frozenset[str]) -> Any:
    """A game's notes, less the hidden: a key or an item that names one goes, and a field is blank.

    What names none stays the same object, so that it is not parsed again.
    """
    if not hidden or hidden.isdisjoint(strings_in(notes)):
        return notes
    if isinstance(notes, dict):
        return {key: _without(value, hidden) for key, value in notes.items() if key not in hidden}
    if isinstance(notes, list):
        known = (item for item in notes if not (isinstance(item, str) and item in hidden))
        return [_without(item, hidden) for item in known]
    return ""
