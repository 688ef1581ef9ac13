"""The list of characters, and the GM's buttons under it."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.cached import cached_property
from app.referee.offers import Offer, try_proposal, turn_offer
from app.referee.view.fog import in_the_fog
from app.rules.proposal import Rank
from app.rules.shared.meeting import default_fighters, facing_the_party
from app.rules.status import Status
from app.web.page.page import Page
from app.web.page.selection import called
from app.world.character import Character
from app.world.seats.seat import Seat

FEW = 4


@dataclass(frozen=True, slots=True)
class CharacterRow:
    """All that a row shows: it is drawn again only when this differs."""

    character: Character
    status: Status
    player: Seat | None
    online: bool
    selects: bool
    """Whether a tap selects it, rather than aims at it."""
    selected: bool
    toll: int | None
    """While it is deciding, the health that it stands to lose."""
    called: bool
    fogged: bool

    @property
    def id(self) -> str:
        return f"unit-{self.character.id}"


@dataclass(frozen=True)
class Order:
    page: Page

    def rows(self, characters: Iterable[Character]) -> list[CharacterRow]:
        page, view, campaign = self.page, self.page.view, self.page.campaign
        fogged = in_the_fog(campaign) if page.is_gm else frozenset()
        owing = called(campaign)
        return [
            CharacterRow(
                one,
                view.status(one),
                player,
                online=player is not None and player.id in page.live.online,
                selects=view.controls(one.id) or page.focus.tab in ("sheets", "cards"),
                selected=one is page.selected,
                toll=page.tolls.get(one.id),
                called=one.id in owing,
                fogged=one.id in fogged,
            )
            for one in characters
            for player in [campaign.seated(one.lent_to) or campaign.seated(one.player)]
        ]

    @cached_property
    def facing(self) -> list[Character]:
        """Under fog, the adversaries who stand in the party's sight."""
        view = self.page.view
        return facing_the_party(view.campaign, view.status) if view.campaign.is_under_fog else []

    @cached_property
    def unmet(self) -> list[Character]:
        campaign = self.page.campaign
        return [campaign.characters[id] for id in sorted(campaign.unmet)] if self.page.is_gm else []

    @property
    def listed_unmet(self) -> list[Character]:
        """The first few and the selected one, unless the page has asked for all."""
        focus, rest = self.page.focus, self.unmet[FEW:]
        chosen = (one for one in rest if focus.everyone or one.id == focus.character)
        return [*self.unmet[:FEW], *chosen]

    @property
    def first_fighters(self) -> list[str]:
        """Those whom the form that starts a fight ticks."""
        return [one.id for one in default_fighters(self.page.view.game, self.page.campaign)]

    @property
    def gm_offers(self) -> list[Offer]:
        view = self.page.view
        offers = (try_proposal(view, each) for each in view.game.book.gm_buttons(view.campaign))
        return [o for o in offers if o.refusal is None and o.proposal.rank is not Rank.PANEL]

    @property
    def next_turn(self) -> Offer:
        return turn_offer(self.page.view)

    @cached_property
    def is_decided(self) -> bool:
        """Only one side of the fight still stands, and the other has fallen."""
        fighters = self.page.campaign.fighters
        standing = {one.side for one in fighters if not self.page.view.status(one).down}
        return len(standing) < len({one.side for one in fighters})

    @property
    def has_fallen(self) -> bool:
        view = self.page.view
        here = (*view.campaign.at_hand, *self.unmet)
        return any(view.status(one).down for one in here if not one.is_hero)
