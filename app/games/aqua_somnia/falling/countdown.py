"""What a turn does to the fallen and to those under care. In a fight, a turn is a round."""

from app.games.aqua_somnia.abilities import has, is_a
from app.games.aqua_somnia.falling.fall import NOT_ROLLED, RULE, Fall
from app.games.aqua_somnia.falling.waking import Wake
from app.games.aqua_somnia.health import is_down, mend
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.effects import condition_on, set_condition, wear_off
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.text import Text

COUNTED = (Condition.MENDING, Condition.FADING, Condition.ETHEREAL)


class Wait(Command):
    """Outside a fight, it is the GM who says that one has gone by."""

    type = "aqua-somnia.wait"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        if draft.campaign.fight:
            raise Conflict("fight-under-way")
        if not awaiting(draft.campaign):
            raise Conflict("aqua-somnia.no-countdown")
        draft.require(not draft.campaign.pauses, "question-open", "")
        draft.note(Text("aqua-somnia.turn-passes"), rule=RULE, icon="glass")
        pass_turn(draft)


def awaiting(campaign: Campaign) -> list[Character]:
    """Those for whom a turn would change something."""
    present = (one for one in campaign.cast if not one.absent)
    return [one for one in present if any(_is_counted(campaign, one, each) for each in COUNTED)]


def pass_turn(draft: Draft) -> None:
    """Care comes first, so it saves someone on their very last turn."""
    for one in awaiting(draft.campaign):
        if has(draft.campaign, one.id, Condition.ETHEREAL):
            draft.then(Wake(character=one.id))
        elif care := condition_on(draft.campaign, one.id, Condition.MENDING):
            pv = min(care.left, 2 if tile_of(one).heals_fast else 1)
            mend(draft, one.id, pv)
            wear_off(draft, care.but(left=care.left - pv + 1))
        else:
            fade(draft, one.id)


def pass_many_turns(draft: Draft) -> None:
    for one in awaiting(draft.campaign):
        if care := condition_on(draft.campaign, one.id, Condition.MENDING):
            mend(draft, one.id, care.left)
            draft.remove(care)
        elif is_down(draft.campaign, one):
            draft.then(Wake(character=one.id))


def fade(draft: Draft, character: str) -> None:
    """The ethereal turn is only played when there is a priest to use it."""
    campaign, one = draft.campaign, draft.character(character)
    fading = condition_on(campaign, character, Condition.FADING)
    if fading is None:
        return
    if fading.left == NOT_ROLLED:
        draft.then(Fall(victim=character))
    elif fading.about and campaign.fight:
        draft.put(fading.but(about=""))
    elif fading.left > 1:
        draft.put(fading.but(left=fading.left - 1, about=""))
        told = Text("aqua-somnia.fall.fading", name=one.named, n=fading.left - 1)
        draft.note(told, rule=RULE, icon="glass")
    elif any(_could_pray(campaign, ally) for ally in campaign.party):
        draft.remove(fading)
        set_condition(draft, character, Condition.ETHEREAL)
        draft.note(Text("aqua-somnia.fall.ethereal", name=one.named), rule=RULE, icon="fog")
    else:
        draft.then(Wake(character=character))


def _is_counted(campaign: Campaign, one: Character, condition: Condition) -> bool:
    is_held = condition is Condition.FADING and has(campaign, one.id, Condition.HELD)
    return has(campaign, one.id, condition) and not is_held


def _could_pray(campaign: Campaign, one: Character) -> bool:
    return is_a(campaign, one, Archetype.PRIEST) and not is_down(campaign, one)
