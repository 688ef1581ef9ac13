"""What the GM does to characters outside any attack."""

from typing import Annotated, Any

from pydantic import Field

from app.referee.saves import checked_save
from app.rules.areas.aimed import AimedFromAnywhere
from app.rules.areas.laying import APPLY, Delivery
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.odds import Odds
from app.rules.shared.impacts import describe, inflict
from app.rules.shared.saves import Undergo, affect, odds_against
from app.rules.shared.unseen import witnesses_of
from app.world import limits
from app.world.area import Area
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Impact
from app.world.entity import Id, Label
from app.world.line import Line, Style
from app.world.refusal import Invalid
from app.world.save import Save
from app.world.text import Text


class AffectCharacters(AimedFromAnywhere):
    """Wounds, heals, afflicts, cures or modifies each of the characters.

    Its dice are rolled once for all. With a `save`, each makes that roll first, and is asked what
    the game asks after it.
    """

    type = "character.affect"

    characters: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.CAST)] = ()
    """Without them, those whom `area` catches once it is aimed."""
    area: Area | None = None
    impact: Impact
    source: Label = ""
    """Names a modifier."""
    save: Save | None = None

    def delivery(self, campaign: Campaign) -> Delivery | None:
        name = self.source or Text("table.affect.title")
        return Delivery(self.area, origin=self.origin, name=name, verb=APPLY) if self.area else None

    def victim_odds(self, draft: Draft, inputs: Any, victim: Character) -> Odds | None:
        return odds_against(draft, self.save and checked_save(draft, self.save), victim.id)

    def run(self, draft: Draft) -> None:
        victims = self._chosen_or_caught(draft)
        if not (self.save or self.impact.dice or self.aim):
            for one in victims:
                inflict(draft, one.id, self.impact, self.source)
            return
        save = self.save and checked_save(draft, self.save)
        what = describe(game_of(draft), draft.campaign, self.impact)
        told = Text("affect.named", source=self.source, impact=what) if self.source else what
        audience = witnesses_of(draft.campaign, victims)
        label = self.area.label if self.area else None
        draft.say(Line(told, Style.TITLE, label, icon="star", audience=audience))
        affect(draft, [one.id for one in victims], [self.impact], save, self.source)

    def _chosen_or_caught(self, draft: Draft) -> list[Character]:
        if self.characters and (self.aim or self.area):
            raise Invalid("affect.one-way", field="characters")
        if self.aim:
            return [each.character for each in self.victims(draft)]
        if not self.characters:
            raise Invalid("invalid.missing", field="aim" if self.area else "characters")
        return list(map(draft.character, dict.fromkeys(self.characters)))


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
