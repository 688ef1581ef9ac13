"""What the drawer of a chest or of a body shows."""

from dataclasses import dataclass

from app.cached import cached_property
from app.referee.commands.cards.looting import OpenLoot, TakeAllLoot
from app.referee.offers import Offer, try_proposal
from app.referee.view.seat_view import View
from app.rules.features.loot import Container, is_a_body, is_open, is_within_reach, loot_in
from app.rules.proposal import Proposal
from app.web.cards.groups import Held
from app.web.page.page import Page
from app.world.cards.card import Pile, PileKind
from app.world.cards.purse import Purse
from app.world.character import Character
from app.world.feature import Feature
from app.world.queries.chests import is_seen_or_felt
from app.world.text import Text
from app.world.user_input.search import alphabetical

NOT_IN_THE_WAY = ("no-room", "loot-empty")
"""Refusals of taking all, after which one thing may still be tried."""


@dataclass(frozen=True)
class Loot:
    page: Page
    container: Container

    @property
    def is_open(self) -> bool:
        return is_open(self.container)

    @property
    def is_shown(self) -> bool:
        """Whether the seat knows all that it holds."""
        page, container = self.page, self.container
        is_seen = isinstance(container, Character) or is_seen_or_felt(page.view.sight, container)
        return page.is_gm or (self.is_open and is_seen)

    @cached_property
    def cards(self) -> list[Held]:
        held = loot_in(self.page.view.game, self.page.campaign, self.container)
        return sorted(held, key=lambda each: alphabetical(each[1].name))

    @property
    def purse(self) -> Purse:
        return self.page.campaign.purse(self.container.id)

    @property
    def has_coins(self) -> bool:
        return any(self.purse.coins.values())

    @cached_property
    def looters(self) -> list[Character]:
        """The seat's characters, or for the GM the party. Nobody, on a scene being prepared."""
        page = self.page
        return [] if page.backstage else page.campaign.party if page.is_gm else page.view.own

    @cached_property
    def looter(self) -> Character | None:
        page = self.page

        def claim(one: Character) -> tuple[bool, ...]:
            is_near = is_within_reach(page.campaign, one, self.container)
            return one.id == page.focus.character, is_near, one == page.selected

        return max(self.looters, key=claim, default=None)

    @property
    def obstacle(self) -> Text | None:
        """Why the looter can neither open it, nor take from it."""
        if self.looter is None:
            return None
        kind = TakeAllLoot if self.is_open else OpenLoot
        command = kind(source=self.container.id, character=self.looter.id)
        refusal = try_proposal(self.page.view, Proposal(command, Text("loot.open"))).refusal
        return refusal.text if refusal and refusal.code not in NOT_IN_THE_WAY else None

    @property
    def own_offers(self) -> list[Offer]:
        """What else the game does with a body."""
        view, one, body = self.page.view, self.looter, self.container
        if one is None or isinstance(body, Feature):
            return []
        proposals = view.game.cards.body_proposals(view.campaign, one, body)
        return [try_proposal(view, each) for each in proposals]

    @property
    def decks(self) -> list[Pile]:
        return [pile for pile in self.page.campaign.piles.values() if pile.kind is PileKind.DECK]


def body_named(view: View, id: str) -> Character | None:
    one = view.campaign.characters.get(id)
    return one if one and is_a_body(view.game, view.campaign, one) else None
