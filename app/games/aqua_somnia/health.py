"""Points de vie, lost and regained."""

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.archetypes.guarding import Interpose, guards_of
from app.games.aqua_somnia.tile import tile_of, write
from app.games.aqua_somnia.words import HELD_FAST, Condition
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, figures


def is_down(campaign: Campaign, one: Character) -> bool:
    return tile_of(one).pv == 0 and not has(campaign, one.id, Condition.FRENZY)


def is_hurt(one: Character) -> bool:
    return tile_of(one).pv < tile_of(one).pv_max


def needs_care(campaign: Campaign, one: Character) -> bool:
    return is_hurt(one) or has(campaign, one.id, Condition.POISONED)


def require_standing(draft: Draft, one: Character) -> None:
    standing = not is_down(draft.campaign, one)
    draft.require(standing, "aqua-somnia.down", "aqua-somnia.down", name=one.named)


def require_lucid(draft: Draft, one: Character) -> None:
    """Before anything that takes skill or thought."""
    lucid = not has(draft.campaign, one.id, Condition.FRENZY)
    draft.require(lucid, "aqua-somnia.frenzied", "aqua-somnia.berserker", name=one.named)


def require_loose(draft: Draft, one: Character) -> None:
    """Before any move."""
    loose = not has(draft.campaign, one.id, *HELD_FAST)
    draft.require(loose, "aqua-somnia.held-fast", "aqua-somnia.heroic", name=one.named)


def exert(draft: Draft, one: Character) -> None:
    """Before any action. It cuts care short, and a bound creature uses up its order."""
    require_standing(draft, one)
    if has(draft.campaign, one.id, Condition.PARALYSED):
        require_loose(draft, one)
    if has(draft.campaign, one.id, Condition.BOUND):
        ordered = has(draft.campaign, one.id, Condition.ORDERED)
        draft.require(ordered, "aqua-somnia.no-order", "aqua-somnia.summoner", name=one.named)
    if has(draft.campaign, one.id, Condition.MENDING):
        told = Text("aqua-somnia.care.cut-short", name=one.named)
        draft.note(told, rule="aqua-somnia.down", icon="broken")
    lift(draft, one.id, Condition.MENDING, Condition.ORDERED)


def strike(draft: Draft, victim: str, amount: int) -> None:
    """A blow in a fight, which someone else may still take in the victim's place."""
    if any(guards_of(draft.campaign, draft.character(victim))):
        draft.then(Interpose(victim=victim, amount=amount))
    else:
        hurt(draft, victim, amount)


def hurt(draft: Draft, character: str, amount: int) -> None:
    if has(draft.campaign, character, Condition.WARDED):
        told = Text("aqua-somnia.warded", name=draft.character(character).named)
        return draft.note(told, rule="aqua-somnia.priest", icon="sun")
    if has(draft.campaign, character, Condition.FRENZY, Condition.SECOND_FORM):
        shaken = condition_on(draft.campaign, character, Condition.SHAKEN)
        set_condition(draft, character, Condition.SHAKEN, stacks=shaken.stacks + 1 if shaken else 1)
    return _set_pv(draft, character, -amount, "drop")


def mend(draft: Draft, character: str, amount: int) -> None:
    name = draft.character(character).named
    gone = has(draft.campaign, character, Condition.ETHEREAL)
    draft.require(not gone, "aqua-somnia.ethereal", "aqua-somnia.down", name=name)
    lift(draft, character, Condition.POISONED)
    _set_pv(draft, character, amount, "heart")


def _set_pv(draft: Draft, character: str, change: int, icon: str) -> None:
    one = draft.character(character)
    tile = tile_of(one)
    pv = max(0, min(tile.pv + change, max(tile.pv, tile.pv_max)))
    write(draft, character, pv=pv)
    told = Text("aqua-somnia.pv", name=one.named, before=tile.pv, after=pv)
    roughly = Text("aqua-somnia.hurt" if change < 0 else "aqua-somnia.mended", name=one.named)
    draft.note(figures(told, [one.named], roughly), icon=icon)
