"""Page 8. Points de vie, lost and regained."""

from app.games.aqua_somnia.character import narration
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.sheet import tile_of
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, lift, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.waiting.question import Cost

RULE = "aqua-somnia.down"


def lose_pv(draft: Draft, character: str, amount: int) -> None:
    """Divine protection stops it. In a frenzy or a second form, it calls for a roll for control."""
    if has(draft.campaign, character, Condition.WARDED):
        draft.say(narration.warded(draft.character(character).named))
        return
    if has(draft.campaign, character, Condition.FRENZY, Condition.SECOND_FORM):
        shaken = condition_on(draft.campaign, character, Condition.SHAKEN)
        set_condition(draft, character, Condition.SHAKEN, stacks=shaken.stacks + 1 if shaken else 1)
    _change_pv(draft, character, -amount)


def regain_pv(draft: Draft, character: str, amount: int) -> None:
    name = draft.character(character).named
    gone = has(draft.campaign, character, Condition.ETHEREAL)
    draft.require(not gone, "aqua-somnia.ethereal", RULE, name=name)
    lift(draft, character, Condition.POISONED)
    _change_pv(draft, character, amount)


def is_down(campaign: Campaign, one: Character) -> bool:
    return tile_of(one).pv == 0 and not has(campaign, one.id, Condition.FRENZY)


def is_hurt(one: Character) -> bool:
    return tile_of(one).pv < tile_of(one).pv_max


def needs_care(campaign: Campaign, one: Character) -> bool:
    return is_hurt(one) or has(campaign, one.id, Condition.POISONED)


def require_standing(draft: Draft, one: Character) -> None:
    standing = not is_down(draft.campaign, one)
    draft.require(standing, "aqua-somnia.down", RULE, name=one.named)


def pv_cost(character: str, amount: int = 1) -> Cost:
    return Cost("characters", character, ("sheet", "pv"), amount, narration.PV)


def allies_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those of its side whose body is still here."""
    side = (other for other in campaign.company_of(one) if other.side is one.side)
    return [other for other in side if not has(campaign, other.id, Condition.ETHEREAL)]


def _change_pv(draft: Draft, character: str, change: int) -> None:
    one = draft.character(character)
    tile = tile_of(one)
    pv = max(0, min(tile.pv + change, max(tile.pv, tile.pv_max)))
    draft.write_sheet(character, pv=pv)
    told = narration.pv_lost if change < 0 else narration.pv_regained
    draft.say(told(one.named, tile.pv, pv))
