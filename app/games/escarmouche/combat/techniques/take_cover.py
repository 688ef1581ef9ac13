"""Protection: one or two more defence dice, and no attack."""

from dataclasses import dataclass

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.placement.terrain import clutter_around
from app.games.escarmouche.combat.techniques.declaring import declare, require_may_declare
from app.games.escarmouche.combat.turn import Technique, Turn, technique_of
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name

RULE = Technique.COVER.rule


@dataclass(frozen=True, slots=True)
class Cover:
    name: Name
    dice: int | None = None
    """What the terrain gives, from `CLUTTER`. None where the map does not say."""


def take_cover(play: Play, cover: Cover) -> None:
    """Chapter 1, "protection": its condition."""
    dice = cover.dice
    # Ruling: where no terrain is drawn, the GM says whether it gives 0, 1 or 2 dice.
    if dice is None:
        dice = int(play.ask("clutter", narration.clutter_question(cover.name)).value)
    if dice:
        play.at_end(declare, cover.name, Technique.COVER, dice)
    else:
        play.at_end(Draft.say, narration.finds_no_cover(cover.name))


def cover_dice(campaign: Campaign, defender: Character) -> int:
    """Chapter 1, "protection": the defence dice that it adds."""
    state = Turn.of(campaign, defender.id)
    return state.cover if state else 0


def require_out_of_cover(draft: Draft, attacker: Character) -> None:
    """Chapter 1, "protection": it forbids attacking."""
    is_in_cover = technique_of(draft.campaign, attacker) is Technique.COVER
    draft.require(not is_in_cover, "escarmouche.in-cover", RULE, name=attacker.named)


class TakeCover(Action[Cover]):
    """Declares cover, while the fight's `turn` is `declare`.

    Where no terrain is drawn, the GM is asked. On open ground, it is refused.
    """

    type = "escarmouche.take-cover"
    inputs = Cover
    rule = staticmethod(take_cover)

    def run(self, draft: Draft) -> Cover:
        fighter = draft.character(self.character)
        require_may_declare(draft, fighter, RULE)
        dice = clutter_around(draft.campaign, fighter)
        if dice == 0:
            draft.require(False, "escarmouche.open-ground", RULE)
            dice = 1  # The GM has allowed it all the same.
        return Cover(fighter.named, dice)
