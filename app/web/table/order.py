"""The rows of the list of characters. A row is drawn again only when its `CharacterRow` differs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.referee.view.fog import in_the_fog
from app.rules.status import Status
from app.world.character import Character
from app.world.seats.seat import Seat

if TYPE_CHECKING:
    from app.web.page.page import Page


@dataclass(frozen=True, slots=True)
class CharacterRow:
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


def units(page: "Page", characters: Iterable[Character]) -> list[CharacterRow]:
    campaign, online = page.campaign, page.online
    fogged = in_the_fog(campaign) if page.is_gm else frozenset()
    return [
        CharacterRow(
            one,
            page.view.status(one),
            player,
            online=player is not None and player.id in online,
            selects=page.view.controls(one.id) or page.focus.tab in ("sheets", "cards"),
            selected=one is page.selected,
            toll=page.tolls.get(one.id),
            called=one.id in page.called,
            fogged=one.id in fogged,
        )
        for one in characters
        for player in [campaign.seated(one.lent_to) or campaign.seated(one.player)]
    ]
