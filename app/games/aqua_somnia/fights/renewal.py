"""What every use of a heroic ability shares: who has one, and whether it is ready or spent."""

from app.games.aqua_somnia.abilities import has, is_a
from app.games.aqua_somnia.fights.gear import is_extra
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.turn import note_turn
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.draft import Draft
from app.rules.effects import condition_on, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.line import Line
from app.world.text import Text, Words

RULE = "aqua-somnia.heroic"
WORKED = "worked"
PEACEFUL = Archetype.PRIEST, Archetype.MONK
HEROIC_DIE = Text("aqua-somnia.heroic.die")


def has_heroic(campaign: Campaign, one: Character) -> bool:
    """Extras and familiars have none."""
    return not (one.master or is_extra(campaign, one))


def is_peaceful(campaign: Campaign, one: Character) -> bool:
    """A priest's or a monk's is no attack."""
    return any(is_a(campaign, one, each) for each in PEACEFUL)


def heroic_name(one: Character) -> Words:
    return tile_of(one).heroic or Text("aqua-somnia.do.heroic")


def heroic_title(one: Character) -> Line:
    return title("aqua-somnia.title.heroic", RULE, "star", name=one.named, what=heroic_name(one))


def require_ability(draft: Draft, one: Character) -> None:
    able = has_heroic(draft.campaign, one) and not has(draft.campaign, one.id, Condition.FRENZY)
    draft.require(able, "aqua-somnia.no-heroic", RULE, name=one.named)


def require_ready(draft: Draft, one: Character) -> None:
    ready = not is_spent(draft.campaign, one.id)
    draft.require(ready, "aqua-somnia.heroic-spent", RULE, name=one.named)


def leave_a_mark(draft: Draft, one: Character, bearer: str, turns: int) -> None:
    """An effect named after the ability. The round in which it begins is not counted."""
    name = draft.translate(Text("plain", text=heroic_name(one)))
    effect = Effect(id=draft.new_id(), character=bearer, name=name)
    draft.put(effect.but(until=Until.ROUND, left=turns + 1))


def is_spent(campaign: Campaign, character: str) -> bool:
    spent = condition_on(campaign, character, Condition.HEROIC_SPENT)
    return spent is not None and spent.stacks >= numbers_of(campaign).heroic_uses


def is_renewable(campaign: Campaign, character: str) -> bool:
    """By analysis or encouragement: not in the fight in which it has worked."""
    spent = condition_on(campaign, character, Condition.HEROIC_SPENT)
    return spent is not None and is_spent(campaign, character) and spent.about != WORKED


def note_use(draft: Draft, character: str) -> None:
    set_condition(draft, character, Condition.HEROIC_USED, until=Until.NIGHT)


def spend(draft: Draft, character: str, worked: bool) -> None:
    spent = condition_on(draft.campaign, character, Condition.HEROIC_SPENT)
    uses, about = spent.stacks + 1 if spent else 1, WORKED if worked else ""
    set_condition(
        draft, character, Condition.HEROIC_SPENT, stacks=uses, about=about, until=Until.NIGHT
    )
    note_use(draft, character)
    note_turn(draft, character, heroic=True)


def renew(draft: Draft, character: str, rule: str) -> None:
    if spent := condition_on(draft.campaign, character, Condition.HEROIC_SPENT):
        if uses := min(spent.stacks, numbers_of(draft.campaign).heroic_uses) - 1:
            draft.put(spent.but(stacks=uses))
        else:
            draft.remove(spent)
        told = Text("aqua-somnia.heroic.renewed", name=draft.character(character).named)
        draft.note(told, rule=rule, icon="star")


def forget_the_fight(draft: Draft) -> None:
    for effect in draft.campaign.effects.values():
        if effect.condition == Condition.HEROIC_SPENT:
            draft.put(effect.but(about=""))
