"""What the GM does to characters outside any attack."""

from typing import Annotated

from pydantic import Field

from app.referee.saves import checked_save
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.impacts import describe, inflict
from app.rules.shared.saves import Undergo, affect
from app.world import limits
from app.world.effect import Impact
from app.world.entity import Id, Label
from app.world.line import Line, Style
from app.world.save import Save
from app.world.text import Text


class AffectCharacters(Command):
    """Wounds, heals, afflicts, cures or modifies each of the characters.

    Its dice are rolled once for all. With a `save`, each makes that roll first, and is asked what
    the game asks after it.
    """

    type = "character.affect"

    characters: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.CAST)]
    impact: Impact
    source: Label = ""
    """Names a modifier."""
    save: Save | None = None

    def run(self, draft: Draft) -> None:
        if self.save is None and not self.impact.dice:
            for character in dict.fromkeys(self.characters):
                inflict(draft, character, self.impact, self.source)
            return
        save = checked_save(draft, self.save) if self.save else None
        what = describe(game_of(draft), draft.campaign, self.impact)
        told = Text("affect.named", source=self.source, impact=what) if self.source else what
        draft.say(Line(told, Style.TITLE, icon="star"))
        affect(draft, self.characters, [self.impact], save, self.source)


class LiftEffect(Command):
    """Lifts a condition or a modifier."""

    type = "effect.remove"

    effect: Id

    def run(self, draft: Draft) -> None:
        effect = draft.find(draft.campaign.effects, self.effect)
        character = draft.character(effect.character)
        chips = game_of(draft).status(draft.campaign, character).chips
        labels = (chip.label for chip in chips if chip.effect == effect.id)
        label = next(labels, effect.name or Text("effect.unnamed"))
        draft.remove(effect)
        draft.note(Text("effect.lifted", name=character.named, effect=label), icon="star")


COMMANDS = (AffectCharacters, LiftEffect, Undergo)
