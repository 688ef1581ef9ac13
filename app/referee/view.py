"""The one filter: what a seat may know. Whatever reaches a browser or a bot starts from here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from app.games import GAMES
from app.referee.concealed import known_cards
from app.referee.fogged import in_the_fog, known_map
from app.rules.cards import size_of
from app.rules.game import Game
from app.rules.status import Status
from app.world.campaign import Campaign, Setup
from app.world.change import strings_in
from app.world.character import Character
from app.world.fight import Fight
from app.world.line import GM, Audience, Line, Roll
from app.world.note import Note
from app.world.question import Pause, Question
from app.world.seat import Seat
from app.world.talk import SavedRoll
from app.world.text import Name, Text, Veiled, with_parts

T = TypeVar("T")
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
        return [c for c in self.campaign.cast if self.controls(c.id)]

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
        campaign, key = self.campaign, (Status, character.id)
        work_out = partial(self.game.status, campaign, character)
        is_current = campaign.characters.get(character.id) is character
        status = campaign.remembered(key, work_out) if is_current else work_out()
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
        if audience is None or (self.seat.is_gm and GM in audience):
            return True
        return self.whispers and self.seat.id in audience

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
            return character.but(secret="", sheet=self.game.veiled_sheet(self.campaign, character))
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
    piles = (pile for pile in campaign.piles.values() if seat.is_gm or not pile.hidden)
    sizes = {pile.id: size_of(campaign, pile) for pile in piles}
    notes = _notes(campaign, seat, whispers)
    scraps = _keep(campaign.scraps, lambda scrap: whispers and scrap.owner == seat.id)
    if seat.is_gm:
        # The campaign itself, when it can be, for all that it has already worked out.
        knows_all = (notes, scraps) == (campaign.notes, campaign.scraps)
        known = campaign if knows_all else replace(campaign, notes=notes, scraps=scraps)
        return View(known, seat, sizes=sizes)
    hidden = hidden_from(campaign, seat)
    unfiltered = View(campaign, seat, hidden, hidden, whispers)
    known = replace(
        known_cards(known_map(campaign, seat, hidden), unfiltered.game, seat, hidden),
        setups={id: _setup(setup, hidden) for id, setup in campaign.setups.items()},
        claims={},
        saved_rolls=_keep(campaign.saved_rolls, lambda roll: whispers and roll.seat == seat.id),
        encounters={},
        roll_tables={},
        notes=notes,
        scraps=scraps,
        calls=_keep(
            campaign.calls,
            lambda call: (
                unfiltered.controls(call.character) or not (call.secret or call.character in hidden)
            ),
        ),
        characters={
            id: unfiltered._character(character)
            for id, character in campaign.characters.items()
            if id not in hidden
        },
        effects=_keep(campaign.effects, lambda e: not hidden & {e.character, e.other}),
        fights={id: _fight(fight, hidden) for id, fight in campaign.fights.items()},
        pauses={
            id: unfiltered._pause(pause)
            for id, pause in campaign.pauses.items()
            if not hidden.issuperset(pause.cast) and unfiltered._hears(pause.audience)
        },
    )
    unnamed = frozenset(id for id in hidden if campaign.characters[id].named.secret)
    return replace(unfiltered, campaign=known, unnamed=unnamed, sizes=sizes)


def hidden_from(campaign: Campaign, seat: Seat) -> frozenset[str]:
    characters, fogged = () if seat.is_gm else campaign.characters.values(), in_the_fog(campaign)
    return frozenset(
        one.id
        for one in characters
        if one.shelf
        or ((one.hidden or one.id in fogged) and campaign.controller(one.id).id != seat.id)
    )


def _keep(entities: Mapping[str, T], wanted: Callable[[T], bool]) -> dict[str, T]:
    return {id: entity for id, entity in entities.items() if wanted(entity)}


def _setup(setup: Setup, hidden: frozenset[str]) -> Setup:
    state = _without(setup.state, hidden)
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
