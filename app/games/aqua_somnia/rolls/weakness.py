"""Facing one's weakness."""

from app.games.aqua_somnia.character.pv import lose_pv, require_standing
from app.games.aqua_somnia.character.traits import Trait, is_a, main_weakness
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def face_weakness(play: Play, trial: Trial) -> None:
    """Page 24. Only a Génial on the violet die overcomes it."""
    # Ruling: overcoming it earns the token that any Génial gives, and not a second.
    if not attempt(play, trial):
        play.at_end(_succumb, trial.hand.id)


def weakness_trial(draft: Draft, one: Character) -> Trial:
    """The book's "Brillant" is Génial. A check for control is such a roll too."""
    weakness = main_weakness(draft.campaign, one) or narration.UNNAMED_WEAKNESS
    dice = trait_dice(draft, one, Trait("weakness", weakness, Colour.VIOLET))
    return Trial(narration.faces_weakness(one.named, weakness), dice, "genial")


def _succumb(draft: Draft, character: str) -> None:
    """Page 12, "Le Surhomme". Its weakness is mortal."""
    # Ruling: it drops to 0 PV.
    one = draft.character(character)
    if is_a(draft.campaign, one, Archetype.SURHOMME):
        lose_pv(draft, character, tile_of(one).pv)


class FaceWeakness(Action[Trial]):
    """Rolls violet against the character's weakness, which only Génial overcomes."""

    type = "aqua-somnia.weakness"
    inputs = Trial
    rule = staticmethod(face_weakness)

    def summary(self, campaign: Campaign) -> Text:
        return narration.WEAKNESS_CALLED

    def run(self, draft: Draft) -> Trial:
        one = draft.character(self.character)
        require_standing(draft, one)
        return weakness_trial(draft, one)
