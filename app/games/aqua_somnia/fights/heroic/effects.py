"""What a heroic ability does, for as long or as far as the heroic die says."""

from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.heroic import narration
from app.games.aqua_somnia.fights.heroic.ailments import AILMENTS, inflict_ailment
from app.games.aqua_somnia.fights.heroic.uses import heroic_name
from app.games.aqua_somnia.rolls.throwing.bonus_dice import add_bonus_die
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.terms import Feat
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character
from app.world.effect import Effect, Until


def roll_heroic_die(play: Play, roller: Roller) -> int:
    """Page 6, "D Héroïque"."""
    return roll_number(play, "heroic", D6, narration.HEROIC_DIE, roller, "aqua-somnia.heroic")


def apply_feat(draft: Draft, feat: Feat, character: str, target: str, extent: int) -> None:
    """Page 20. `extent` is the heroic die: so many bonus dice for a flurry, and otherwise turns."""
    one = draft.character(character)
    bearer = one if feat in (Feat.BOON, Feat.FLURRY) else draft.character(target)
    if feat is Feat.FLURRY:
        for _ in range(extent):
            add_bonus_die(draft, one.id)
    elif feat in AILMENTS:
        inflict_ailment(draft, target, AILMENTS[feat], extent, character)
    else:
        _add_named_effect(draft, one, bearer.id, extent)
    draft.say(narration.takes_effect(feat, bearer.named, extent))


def _add_named_effect(draft: Draft, one: Character, bearer: str, turns: int) -> None:
    """An effect named after the ability. The round in which it begins is not counted."""
    name = draft.translate(narration.effect_name(heroic_name(one)))
    effect = Effect(id=draft.new_id(), character=bearer, name=name)
    draft.put(effect.but(until=Until.ROUND, left=turns + 1))
