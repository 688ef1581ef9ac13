"""The Voyance card."""

from app.games.aqua_somnia.card_traits import carried
from app.games.aqua_somnia.cards.playing import narration
from app.games.aqua_somnia.cards.playing.play_card import cast_spell, whisper
from app.games.aqua_somnia.terms import Spell
from app.rules.cards.moving import named
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Invalid


def voyance(draft: Draft, caster: Character, target: Character) -> None:
    """Page 3, "Cartes sorts". The caster alone sees the target's cards."""
    # Ruling: face-down cards too, but not those in the bank.
    campaign = draft.campaign
    cards = tuple(named(campaign, each.card) for each in carried(campaign, target.id))
    whisper(draft, narration.cards_seen(target.named, cards), caster.id)


class Voyance(Deed):
    """Spends a Voyance card. The journal lists the target's cards for the caster."""

    type = "aqua-somnia.voyance"

    card: Id
    target: Id

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        cast_spell(draft, one, self.card, Spell.VOYANCE)
        voyance(draft, one, target)
