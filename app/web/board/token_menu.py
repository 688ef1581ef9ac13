"""The menu of the token that a page has asked for."""

from dataclasses import dataclass

from app.referee.view.seat_view import View
from app.web.page.page import Page
from app.world.character import Character
from app.world.scene import Token
from app.world.seats.seat import Role

SIZES = (0.5, 1, 2, 3, 4, 6, 8)


@dataclass(frozen=True)
class TokenMenu:
    page: Page
    token: Token

    @property
    def view(self) -> View:
        """That of the board, which may be on a scene that is being prepared."""
        return self.page.board

    @property
    def character(self) -> Character:
        return self.view.campaign.characters[self.token.character]

    @property
    def can_select(self) -> bool:
        page, one = self.page, self.character
        return not page.backstage and one in page.view.mine and one != page.selected

    @property
    def can_aim(self) -> bool:
        return not self.page.backstage and self.character in self.page.targets

    @property
    def can_ping(self) -> bool:
        return self.view.seat.role is not Role.SPECTATOR and not self.page.is_preview

    @property
    def is_fighting(self) -> bool:
        return self.view.campaign.is_fighting(self.token.character)

    @property
    def smaller(self) -> float | None:
        return max((size for size in SIZES if size < self.token.size), default=None)

    @property
    def larger(self) -> float | None:
        return min((size for size in SIZES if size > self.token.size), default=None)


def token_menu(page: Page) -> TokenMenu | None:
    """A token that the seat does not see has no more of a menu than one that never was."""
    if not page.focus.token:
        return None
    campaign = page.board.campaign
    token = campaign.tokens.get(page.focus.token)
    is_drawn = token is not None and token == campaign.placed.get(token.character)
    return TokenMenu(page, token) if token and is_drawn else None
