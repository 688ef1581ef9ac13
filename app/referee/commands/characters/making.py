"""Making characters, hiding them, and deleting them."""

from typing import Annotated

from pydantic import Field

from app.referee.actions.steps import cancel
from app.referee.commands.bin import move_to_bin
from app.referee.commands.maps.working_scene import shelf_on, working_on
from app.referee.commands.preparation.bestiary import checked_figure
from app.referee.gauges import checked_sheet
from app.rules.book.library import Figure
from app.rules.cards.ready_copies import add_character
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.placing import join_the_party, place_token
from app.rules.shared.meeting import join_unless_unmet
from app.rules.turns import leave_fight
from app.world.character import Character, Icon, Side
from app.world.entity import Id, Json, Label, Title
from app.world.journal.change import strings_in
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point
from app.world.text import Text


class CreateCharacter(Command):
    """Makes a character."""

    type = "character.create"

    name: Title
    side: Side = Side.HERO
    icon: Icon | None = None
    hidden: bool = False
    veiled: bool = False
    sheet: Json = Field(default_factory=dict)
    """Fields of the game's sheet for that side."""
    count: Annotated[int, Field(ge=1, le=20)] = 1
    """Several are numbered."""
    place: bool = False
    """Puts them on the map, in `zone` or around `point`, and in the fight unless fog hides them."""
    zone: Id = ""
    point: Point | None = None
    scene: Id = ""
    """In a scene that is not the table's, they wait until it is opened."""

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        sheet = checked_sheet(game_of(draft), self.side, self.sheet, "sheet")
        game_of(draft).sheets.check_new(draft.campaign, sheet, {}, "sheet")
        for number in range(1, self.count + 1):
            character = Character(
                id=draft.new_id(),
                name=f"{self.name[:77]} {number}" if self.count > 1 else self.name,
                side=self.side,
                icon=self.icon or ("sabre" if self.side is Side.HERO else "dagger"),
                hidden=self.hidden,
                veiled=self.veiled and self.side is Side.ADVERSARY,
                shelf=shelf_on(draft, scene),
                sheet=sheet,
            )
            draft.put(character)
            draft.note(Text("character.created", name=character.named), icon="plus", secret=True)
            game_of(draft).sheets.starting_gear(draft, character)
            if self.place:
                place_token(draft, character.id, self.zone, scene=scene.id, near=self.point)
                join_unless_unmet(draft, () if character.shelf else [character.id])


class HideCharacter(Command):
    """Hides a character from all players but its own, or reveals it.

    An attack or an engagement reveals it too.
    """

    type = "character.hide"
    open_to_the_shelved = True

    character: Id
    hidden: bool = True

    def run(self, draft: Draft) -> None:
        if self.hidden:
            character = draft.put(draft.character(self.character).but(hidden=True))
            draft.note(Text("character.hidden", name=character.named), icon="hidden")
        else:
            draft.reveal(self.character)


class VeilCharacter(Command):
    """Players still see a veiled adversary, but get an empty `sheet`, no arithmetic and no odds."""

    type = "character.veil"
    open_to_the_shelved = True

    character: Id
    veiled: bool = True

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if one.is_hero:
            raise Invalid("adversaries-only", field="character")
        draft.put(one.but(veiled=self.veiled))
        told = "character.veiled" if self.veiled else "character.unveiled"
        draft.note(Text(told, name=one.named), icon="hidden", secret=True)
        draft.revealing = not self.veiled


class MakeHero(Command):
    """Makes the sender a hero."""

    type = "character.make"
    kind = Kind.CASTING
    access = Access.PLAYER

    name: Title
    icon: Icon = "sabre"
    ready: Label = ""
    """The name of a hero of the game's library to start from, instead of a blank sheet. Only the GM
    may name a vehicle.
    """

    def run(self, draft: Draft) -> None:
        seat, figure = draft.seat, self._figure(draft)
        hero = add_character(draft, figure.but(name=self.name, icon=self.icon))
        draft.put(hero.but(player=None if seat.is_gm else seat.id))
        join_the_party(draft, hero.id)
        draft.note(Text("seat.plays", seat=seat.name, name=hero.named), icon="user")

    def _figure(self, draft: Draft) -> Figure:
        if not self.ready:
            blank = game_of(draft).sheet(Side.HERO)().to_json()
            return Figure(name=self.name, side=Side.HERO, sheet=blank)
        ready = game_of(draft).ready_heroes(draft.campaign, draft.translate, draft.seat.is_gm)
        for figure in ready.values():
            if figure.name == self.ready:
                return checked_figure(game_of(draft), draft.campaign, figure)
        raise Invalid("invalid.choice", field="ready")


class DeleteCharacter(Command):
    """Deletes a character with its cards, coins, effects and tokens.

    Any step that waits on it is cancelled.
    """

    type = "character.delete"
    open_to_the_shelved = True

    character: Id

    def run(self, draft: Draft) -> None:
        character = draft.character(self.character)
        for pause in draft.campaign.pauses.values():
            if character.id in strings_in([pause.command, pause.inputs]):
                cancel(draft, pause)
        leave_fight(draft, character.id)
        campaign = draft.campaign
        draft.remove(*(call for call in campaign.calls.values() if call.character == character.id))
        own = *campaign.belongings(character.id), *draft.campaign.attached_to(character.id)
        move_to_bin(draft, character.name, campaign.characters[character.id], *own)
        draft.note(Text("character.deleted", name=character.named), icon="trash", secret=True)


class SweepTheFallen(Command):
    """Deletes every adversary who is down."""

    type = "character.sweep"

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        adversaries = (one for one in campaign.cast if not one.is_hero)
        fallen = [one for one in adversaries if game_of(draft).status(campaign, one).down]
        if not fallen:
            raise Conflict("nobody-fallen")
        for one in fallen:
            if one.id in draft.campaign.characters:
                DeleteCharacter(character=one.id).run(draft)


COMMANDS = (
    CreateCharacter,
    HideCharacter,
    VeilCharacter,
    MakeHero,
    DeleteCharacter,
    SweepTheFallen,
)
