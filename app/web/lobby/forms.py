"""What the lobby's forms and the API both take to open a campaign or to join one."""

from typing import Literal

from pydantic import ValidationError, ValidatorFunctionWrapHandler, field_validator
from starlette.requests import HTTPConnection

from app.formats.game_files.reading import files_of
from app.formats.game_files.starters import read_starter
from app.i18n.language import Language
from app.live.room import Check, Room
from app.live.workers.pool import in_worker
from app.plugins.loading import is_installed
from app.rules.game import SampleChoice
from app.web.http.site import charge_address, language_of, site_of
from app.world import limits
from app.world.entity import Id, Model, Title
from app.world.refusal import Invalid
from app.world.seats.seat import Role, Seat


class NewCampaign(Model):
    """Without a name, a sample takes its own, and a starter its game's."""

    name: Title | None = None
    game: Id
    sample: SampleChoice = False
    """`true` opens on a fight under way, and `"adventure"` on the start of a longer sample."""
    starter: Id = ""
    """One of the game's starters. The `sample` is then that starter's."""

    @field_validator("sample", mode="wrap")
    @classmethod
    def _one_of_the_samples(cls, value: object, read: ValidatorFunctionWrapHandler) -> object:
        """Or the refusal would name a member of the union."""
        try:
            return read(value)
        except ValidationError:
            raise Invalid("invalid.choice", field="sample") from None

    async def open(
        self, connection: HTTPConnection, guest: bool, file: object = None
    ) -> tuple[Room, str]:
        """The campaign, in the caller's language, and the token of its GM.

        `file` is a game file that has been read, and takes the place of a starter.
        """
        if not is_installed(self.game):
            raise Invalid("invalid.choice", field="game")
        if self.sample == "adventure" and (self.starter or file):
            raise Invalid("no-adventure", field="sample")
        language = language_of(connection)
        if self.starter and not file:
            file = await in_worker(read_starter, self.game, self.starter, language.code)
        if self.name is None and not (self.sample or file):
            raise Invalid("unnamed-campaign", field="name")
        name = self.name or await in_worker(_default_name, language, self.game, self.sample, file)
        if guest:
            charge_address(connection, limits.NEW_CAMPAIGNS)
        rooms = site_of(connection).rooms
        return await rooms.create(name, self.game, self.sample, language, guest, file)


def _default_name(language: Language, game: str, sample: SampleChoice, file: object) -> str:
    if file:
        return files_of(game).heading(file).name
    key = f"game.{game}.adventure" if sample == "adventure" else f"game.{game}.sample"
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
