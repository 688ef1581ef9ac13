"""The one filter: what a seat may know. Whatever reaches a browser or a bot starts from here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from app.games import GAMES
from app.referee.view.collections import filtered, known_to_any_player
from app.referee.view.lines import LineFilter
from app.referee.view.viewer import controls, hidden_from, unnamed_to, viewer_of
from app.rules.cards.moving import apparent_size, size_of
from app.rules.game import Game
from app.rules.status import Status
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.party_sight import PartySight
from app.world.line import Line
from app.world.seats.saved_roll import SavedRoll
from app.world.seats.seat import Seat
from app.world.waiting.question import PausedAction, Question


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
    """False when the GM views the table as a player, whose private lines stay theirs."""
    sizes: Mapping[str, int] = field(default_factory=dict)
    """How many cards each pile has left. Players cannot count a deck's for themselves."""
    sight: PartySight | None = None
    """What the party sees now, which a player's `campaign` has too little to tell."""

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
    def questions(self) -> list[tuple[PausedAction, Question]]:
        return [(p, question) for p in self.campaign.pauses.values() for question in p.questions]

    @property
    def saved_rolls(self) -> list[SavedRoll]:
        return [roll for roll in self.campaign.saved_rolls.values() if roll.seat == self.seat.id]

    def controls(self, character: str) -> bool:
        return controls(self.campaign, self.seat, character)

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
        return LineFilter(self.campaign, self.seat, self.whispers, self.unnamed).lines(lines)


def view(campaign: Campaign, seat: Seat, whispers: bool = True) -> View:
    return campaign.remembered((view, seat, whispers), lambda: _filter(campaign, seat, whispers))


def _filter(campaign: Campaign, seat: Seat, whispers: bool) -> View:
    """Each collection is derived on its own, so that a move filters only the tokens again."""
    collections = filtered(campaign, viewer_of(campaign, seat, whispers))
    sizes = _sizes(campaign, seat.is_gm)
    if seat.is_gm:
        known = campaign.branch(seat.id, **collections) if collections else campaign.twin
        return View(known, seat, sizes=sizes, sight=campaign.sight)
    known = campaign.branch(seat.id, **collections, is_filtered=True)
    hidden, unnamed = hidden_from(campaign, seat), unnamed_to(campaign, seat.id)
    return View(known, seat, hidden, unnamed, whispers, sizes, campaign.sight)


@derived
def _sizes(campaign: Campaign, is_gm: bool) -> dict[str, int]:
    piles = campaign.piles if is_gm else known_to_any_player(campaign, "piles")
    size = size_of if is_gm else apparent_size
    return {id: size(campaign, campaign.piles[id]) for id in piles}


@derived_value
def _status(campaign: Campaign, character: str) -> Status:
    return GAMES[campaign.setup.game].status(campaign, campaign.characters[character])


@derived
def cast_of(campaign: Campaign, seat: str) -> list[Character]:
    return [one for one in campaign.cast if campaign.controller(one.id).id == seat]
