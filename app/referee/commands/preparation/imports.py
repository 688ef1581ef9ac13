"""Many cards or creatures at once, in a time that grows only with their number."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.referee.commands.cards.making import checked_design
from app.referee.commands.preparation.bestiary import checked_figure
from app.rules.cards import adopt
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.library import enter
from app.rules.ready import Figure
from app.world import limits
from app.world.card import Design
from app.world.character import BESTIARY, Character
from app.world.entity import Entity, Id, Json, Model
from app.world.refusal import Missing
from app.world.text import Text

Many = Field(min_length=1, max_length=limits.IMPORTED_ROWS)


class ImportDesigns(Command):
    """A design that has an `id` replaces that one, and so all its copies."""

    type = "design.import"

    designs: Annotated[tuple[Json, ...], Many]

    def run(self, draft: Draft) -> None:
        draft.put_all([self._design(draft, body) for body in self.designs])
        draft.note(Text("spreadsheet.got.cards", n=len(self.designs)), icon="cards", secret=True)

    def _design(self, draft: Draft, body: Json) -> Design:
        design = checked_design(draft.game, draft.campaign, {"id": "", **body, "listed": True})
        old = draft.find(draft.campaign.designs, design.id) if design.id else None
        return design if old else design.but(id=draft.new_id())


class Creature(Model):
    figure: Figure
    replaces: Id = ""
    """One of the bestiary, whose pictures it keeps."""


class ImportCreatures(Command):
    type = "bestiary.import"

    creatures: Annotated[tuple[Creature, ...], Many]

    def run(self, draft: Draft) -> None:
        replaced = {each.replaces for each in self.creatures} - {""}
        campaign, adopted = draft.campaign, dict[str, Design]()
        if any(draft.character(id).shelf != BESTIARY for id in replaced):
            raise Missing("not-found", field="replaces")
        owned: list[Entity] = [card for card in campaign.cards.values() if card.holder in replaced]
        draft.remove(*owned, *(p for p in campaign.purses.values() if p.holder in replaced))
        made: list[Entity] = []
        for creature in self.creatures:
            cards = []
            for design in creature.figure.cards:
                if (key := design.model_dump_json()) not in adopted:
                    adopted[key] = adopt(
                        draft, checked_design(draft.game, draft.campaign, design.to_json())
                    )
                cards.append(adopted[key])
            figure = checked_figure(draft.game, draft.campaign, creature.figure.but(cards=()))
            old = campaign.characters.get(creature.replaces)
            made += _entered(draft, figure.but(cards=tuple(cards)), old)
        draft.put_all(made)
        told = Text("spreadsheet.got.bestiary", n=len(self.creatures))
        draft.note(told, icon="wolf", secret=True)


def _entered(draft: Draft, figure: Figure, old: Character | None) -> Iterator[Entity]:
    """It is dressed in a campaign that holds nobody else, which is quick to copy."""
    whole, designs = draft.campaign, {design.id: design for design in figure.cards}
    draft.campaign = replace(whole, characters={}, cards={}, purses={}, designs=designs)
    enter(draft, figure, BESTIARY, old)
    alone, draft.campaign = draft.campaign, whole
    for collection in ("characters", "cards", "purses"):
        yield from alone.collection(collection).values()


COMMANDS = (ImportDesigns, ImportCreatures)
