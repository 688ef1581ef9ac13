"""Who has a heroic ability, and whether it is ready or spent."""

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.archetypes.presets import PRESETS
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.ranks import is_extra
from app.games.aqua_somnia.character.traits import is_a
from app.games.aqua_somnia.fights.heroic import narration
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.sheet import tile_of
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.text import Words

RULE = "aqua-somnia.heroic"
WORKED = "worked"
PEACEFUL = tuple(each for each, preset in PRESETS.items() if preset.peaceful)


def has_heroic(campaign: Campaign, one: Character) -> bool:
    """Extras and familiars have none."""
    return not (one.master or is_extra(campaign, one))


def is_peaceful(campaign: Campaign, one: Character) -> bool:
    """A priest's or a monk's is no attack."""
    return any(is_a(campaign, one, each) for each in PEACEFUL)


def heroic_name(one: Character) -> Words:
    return tile_of(one).heroic or narration.UNNAMED


def require_heroic(draft: Draft, one: Character) -> None:
    able = has_heroic(draft.campaign, one) and not has(draft.campaign, one.id, Condition.FRENZY)
    draft.require(able, "aqua-somnia.no-heroic", RULE, name=one.named)


def require_heroic_ready(draft: Draft, one: Character) -> None:
    ready = not heroic_is_spent(draft.campaign, one.id)
    draft.require(ready, "aqua-somnia.heroic-spent", RULE, name=one.named)


def heroic_is_spent(campaign: Campaign, character: str) -> bool:
    """Page 25, "Capacité Héroïque en combat". Once a game night, unless a house rule says more."""
    spent = condition_on(campaign, character, Condition.HEROIC_SPENT)
    return spent is not None and spent.stacks >= numbers_of(campaign).heroic_uses


def heroic_is_renewable(campaign: Campaign, character: str) -> bool:
    """Page 25, "Capacité Héroïque en combat".

    By analysis or encouragement, but not in the fight in which it has worked.
    """
    spent = condition_on(campaign, character, Condition.HEROIC_SPENT)
    return spent is not None and heroic_is_spent(campaign, character) and spent.about != WORKED


def spend_heroic(draft: Draft, character: str, worked: bool) -> None:
    spent = condition_on(draft.campaign, character, Condition.HEROIC_SPENT)
    uses, about = spent.stacks + 1 if spent else 1, WORKED if worked else ""
    set_condition(
        draft, character, Condition.HEROIC_SPENT, stacks=uses, about=about, until=Until.NIGHT
    )
    note_heroic_use(draft, character)
    Turn.write(draft, character, heroic=True)


def note_heroic_use(draft: Draft, character: str) -> None:
    set_condition(draft, character, Condition.HEROIC_USED, until=Until.NIGHT)


def renew_heroic(draft: Draft, character: str, rule: str) -> None:
    if spent := condition_on(draft.campaign, character, Condition.HEROIC_SPENT):
        if uses := min(spent.stacks, numbers_of(draft.campaign).heroic_uses) - 1:
            draft.put(spent.but(stacks=uses))
        else:
            draft.remove(spent)
        draft.say(narration.renewed(draft.character(character).named, rule))


def reset_heroic_outcomes(draft: Draft) -> None:
    for effect in draft.campaign.effects.values():
        if effect.condition == Condition.HEROIC_SPENT:
            draft.put(effect.but(about=""))
