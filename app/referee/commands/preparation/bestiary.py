"""Copies of a character: into play, into the bestiary or into an encounter."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.cards.making import checked_design
from app.referee.commands.maps.working_scene import shelf_on, working_on
from app.referee.gauges import checked_sheet
from app.rules.book.library import Figure
from app.rules.cards.money import check_coins, credit
from app.rules.cards.ready_copies import add_character, next_names, on_shelf, stem_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.placing import place_token, size_of
from app.rules.shared.meeting import join_unless_unmet
from app.world.campaign import Campaign
from app.world.character import BESTIARY, Character, Passport
from app.world.entity import Id, Title
from app.world.refusal import Invalid
from app.world.scene import Point
from app.world.text import Text


class CopyCharacter(Command):
    """Copies a `character` of the campaign, or a ready `figure`, with its cards."""

    type = "character.copy"
    open_to_the_shelved = True

    character: Id = ""
    figure: Figure | None = None
    shelf: Id = ""
    """Where the copies wait: `bestiary`, or an encounter. Without one, they come into play. A copy
    from play to a shelf is unhurt.
    """
    name: Title | None = None
    count: Annotated[int, Field(ge=1, le=20)] = 1
    scene: Id = ""
    """In a scene that is not the table's, they wait until it is opened."""
    zone: Id = ""
    point: Point | None = None
    """They stand around it, instead of in a `zone`."""
    place: bool = True
    """Puts those that come into play on the map, and in the fight unless fog hides them."""
    hidden: bool | None = None
    veiled: bool | None = None

    def run(self, draft: Draft) -> None:
        if bool(self.character) == bool(self.figure):
            raise Invalid("copy-one-character", field="character")
        source = self._source(draft)
        scene, shelf = self._destination(draft)
        taken = (one.name for one in on_shelf(draft.campaign, shelf))
        moves = isinstance(source, Character) and self.shelf == BESTIARY != source.shelf
        wanted = self.name or (stem_of(source.name) if moves else source.name)
        size = size_of(draft.campaign, self.character)
        for name in next_names(wanted, taken, self.count):
            copy = draft.put(
                self._hidden_or_veiled(self._copy(draft, source, shelf).but(name=name))
            )
            if scene and self.place:
                place_token(draft, copy.id, self.zone, scene=scene, near=self.point, size=size)
            if self.place and not shelf:
                join_unless_unmet(draft, [copy.id])
            told = "prepare.shelved" if shelf else "prepare.entered"
            draft.note(Text(told, name=copy.named), icon="plus", secret=bool(shelf))

    def _source(self, draft: Draft) -> Figure | Character:
        if self.figure:
            return checked_figure(game_of(draft), draft.campaign, self.figure)
        return draft.character(self.character)

    def _destination(self, draft: Draft) -> tuple[str, str]:
        """The scene where the copies will stand, and the shelf where they will wait, if any."""
        if self.shelf == BESTIARY:
            return "", BESTIARY
        if self.shelf:
            return draft.find(draft.campaign.encounters, self.shelf).scene, self.shelf
        scene = working_on(draft, self.scene)
        return scene.id, shelf_on(draft, scene)

    def _copy(self, draft: Draft, source: Figure | Character, shelf: str) -> Character:
        if isinstance(source, Figure):
            return add_character(draft, source, shelf)
        copy = duplicate(draft, source, shelf)
        if self.shelf and not source.shelf:
            rested = game_of(draft).sheets.rested_in(draft.campaign, source)
            return copy.but(sheet=rested, hidden=False)
        return copy

    def _hidden_or_veiled(self, copy: Character) -> Character:
        hidden = copy.hidden if self.hidden is None else self.hidden
        veiled = copy.veiled if self.veiled is None else self.veiled
        return copy.but(hidden=hidden, veiled=veiled and not copy.is_hero)


def duplicate(draft: Draft, source: Character, shelf: str) -> Character:
    """Its sheet, cards and coins as they are, without its player, effects or tokens."""
    copy = source.but(id=draft.new_id(), shelf=shelf, player=None, lent_to=None, absent=False)
    copy = copy.but(searched=False)
    if source.passport:
        copy = copy.but(passport=Passport(id=f"{draft.campaign.id}-{copy.id}", is_copy=True))
    for card, _ in draft.campaign.held_by(source.id):
        handle = card.face_down and draft.new_id()
        draft.put(card.but(id=draft.new_id(), holder=copy.id, deck="", face_down=handle))
    for banked in (False, True):
        credit(
            draft,
            draft.campaign.purse(copy.id, banked),
            draft.campaign.purse(source.id, banked).coins,
        )
    return draft.put(copy)


def checked_figure(
    game: Game, campaign: Campaign, figure: Figure, replaced: Character | None = None
) -> Figure:
    sheet = checked_sheet(game, figure.side, figure.sheet, "figure.sheet")
    game.sheets.check_new(campaign, sheet, replaced.sheet if replaced else {}, "figure.sheet")
    cards = tuple(checked_design(game, campaign, design.to_json()) for design in figure.cards)
    if figure.coins:
        check_coins(game, figure.coins, "figure.coins")
    return figure.but(sheet=sheet, cards=cards)


COMMANDS = (CopyCharacter,)
