"""What the GM does to characters outside any attack."""

from typing import Annotated

from pydantic import Field

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.impacts import inflict
from app.world import limits
from app.world.effect import Impact
from app.world.entity import Id, Label
from app.world.text import Text


class AffectCharacters(Command):
    """Wounds, heals, afflicts, cures or modifies each of the characters."""

    type = "character.affect"

    characters: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.CAST)]
    impact: Impact
    source: Label = ""
    """Names a modifier."""

    def run(self, draft: Draft) -> None:
        for character in dict.fromkeys(self.characters):
            inflict(draft, character, self.impact, self.source)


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


COMMANDS = (AffectCharacters, LiftEffect)
