"""What a turn does to the fallen and to those under care. In a fight, a turn is a round."""

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, regain_pv
from app.games.aqua_somnia.character.traits import is_a
from app.games.aqua_somnia.falling import narration
from app.games.aqua_somnia.falling.fall import JUST_BEGUN, NOT_ROLLED, Fall
from app.games.aqua_somnia.falling.waking import Wake
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, set_condition, wear_off
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.journal.entry import Kind
from app.world.refusal import Conflict

COUNTED = (Condition.MENDING, Condition.FADING, Condition.ETHEREAL)


def pass_turn(draft: Draft) -> None:
    """Page 31. Care comes first, so it saves someone on their very last turn."""
    for one in in_countdown(draft.campaign):
        if has(draft.campaign, one.id, Condition.ETHEREAL):
            draft.then(Wake(character=one.id))
        elif care := condition_on(draft.campaign, one.id, Condition.MENDING):
            _mend(draft, one, care)
        else:
            fade(draft, one.id)


def _mend(draft: Draft, one: Character, care: Effect) -> None:
    """1 PV a turn, or 2 with the "Guérison rapide" of page 18."""
    pv = min(care.left, 2 if tile_of(one).heals_fast else 1)
    regain_pv(draft, one.id, pv)
    # `wear_off` takes one more, and removes the care when none is left.
    wear_off(draft, care.but(left=care.left - pv + 1))


def fade(draft: Draft, character: str) -> None:
    """Page 31. When the turns run out, the body goes to a sanctuary.

    It stays one more turn, ethereal, if there is a priest to use it.
    """
    campaign, one = draft.campaign, draft.character(character)
    fading = condition_on(campaign, character, Condition.FADING)
    if fading is None:
        return
    if fading.left == NOT_ROLLED:
        draft.then(Fall(victim=character))
    elif fading.about == JUST_BEGUN and campaign.fight:
        draft.put(fading.but(about=""))
    elif fading.left > 1:
        draft.put(fading.but(left=fading.left - 1, about=""))
        draft.say(narration.fading(one.named, fading.left - 1))
    elif any(_could_pray(campaign, ally) for ally in campaign.party):
        draft.remove(fading)
        set_condition(draft, character, Condition.ETHEREAL)
        draft.say(narration.ethereal(one.named))
    else:
        draft.then(Wake(character=character))


def pass_many_turns(draft: Draft) -> None:
    for one in in_countdown(draft.campaign):
        if care := condition_on(draft.campaign, one.id, Condition.MENDING):
            regain_pv(draft, one.id, care.left)
            draft.remove(care)
        elif is_down(draft.campaign, one):
            draft.then(Wake(character=one.id))


def in_countdown(campaign: Campaign) -> list[Character]:
    """Those for whom a turn would change something."""
    present = (one for one in campaign.cast if not one.absent)
    return [one for one in present if any(_is_counted(campaign, one, each) for each in COUNTED)]


def _is_counted(campaign: Campaign, one: Character, condition: Condition) -> bool:
    is_held = condition is Condition.FADING and has(campaign, one.id, Condition.HELD)
    return has(campaign, one.id, condition) and not is_held


def _could_pray(campaign: Campaign, one: Character) -> bool:
    return is_a(campaign, one, Archetype.PRIEST) and not is_down(campaign, one)


class Wait(Command):
    """Lets one turn go by for the fallen and for those under care.

    Refused in a fight, where each round does this.
    """

    type = "aqua-somnia.wait"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        if draft.campaign.fight:
            raise Conflict("fight-under-way")
        if not in_countdown(draft.campaign):
            raise Conflict("aqua-somnia.no-countdown")
        draft.require(not draft.campaign.pauses, "question-open", "")
        draft.say(narration.TURN_PASSES)
        pass_turn(draft)
