"""What the lobby's forms and the API both take to open a campaign or to join one."""

from typing import Literal

from starlette.requests import HTTPConnection

from app.i18n.language import Language
from app.live.room import Check, Room
from app.live.workers.pool import in_worker
from app.plugins.loading import is_installed
from app.web.http.site import charge_address, language_of, site_of
from app.world import limits
from app.world.entity import Id, Model, Title
from app.world.refusal import Invalid
from app.world.seats.seat import Role, Seat


class NewCampaign(Model):
    """Without a name, a sample takes its own."""

    name: Title | None = None
    game: Id
    sample: bool = False

    async def open(self, connection: HTTPConnection, guest: bool) -> tuple[Room, str]:
        """The campaign, in the caller's language, and the token of its GM."""
        if not is_installed(self.game):
            raise Invalid("invalid.choice", field="game")
        if self.name is None and not self.sample:
            raise Invalid("unnamed-campaign", field="name")
        language = language_of(connection)
        name = self.name or await in_worker(_name_of_sample, language, self.game)
        if guest:
            charge_address(connection, limits.NEW_CAMPAIGNS)
        return await site_of(connection).rooms.create(name, self.game, self.sample, language, guest)


def _name_of_sample(language: Language, game: str) -> str:
    key = f"game.{game}.sample"
    name = language.translate(key) if key in language.messages else language.name_of_game(game)
    return name[: limits.NAME_LENGTH]


class Newcomer(Model):
    invite: Id
    name: Title
    role: Literal["player", "spectator"] = "player"

    async def join(
        self, connection: HTTPConnection, check: Check = lambda now: None
    ) -> tuple[Room, Seat, str]:
        charge_address(connection, limits.ARRIVALS)
        room = await site_of(connection).rooms.by_invite(self.invite)
        return room, *await room.join(self.name, Role(self.role), self.invite, check)
