"""A symbiote lives in a host, who welcomes it or is overcome."""

from dataclasses import dataclass

from app.games.aqua_somnia.archetypes.passive import narration
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.archetypes.passive.symbiote import BY_FORCE, host_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, lose_pv, require_standing
from app.games.aqua_somnia.character.questions import agrees
from app.games.aqua_somnia.character.traits import Trait, best_trait, require_archetype
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.falling.sanctuaries.peace import require_peace
from app.games.aqua_somnia.rolls.opposed import Opposition, oppose
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.rules.play import Play
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Name

RULE = "aqua-somnia.archetypes"
INVASION = Trait("symbiote", Archetype.SYMBIOTE.label, Colour.VIOLET)


@dataclass(frozen=True, slots=True)
class Approach:
    symbiote: Name
    host: Name
    struggle: Opposition | None = None


def enter_willing_host(play: Play, symbiote: Name, host: Name) -> None:
    """Page 12, "Le Symbiote". The host keeps its freedom, and shares all its traits."""
    if agrees(play, "welcome", host.character, narration.ask_host(symbiote), RULE):
        play.at_end(_live_with, symbiote, host)
    else:
        play.say(narration.rejected(symbiote, host))


def enter_by_force(play: Play, symbiote: Name, host: Name, struggle: Opposition) -> None:
    """Page 12, "Le Symbiote". Violet against the host. If it is rejected, it loses 1 PV."""
    if oppose(play, struggle):
        play.at_end(_take_over, symbiote, host)
    else:
        play.at_end(lose_pv, symbiote.character, 1)
        play.say(narration.rejected(symbiote, host))


def _live_with(draft: Draft, symbiote: Name, host: Name) -> None:
    one, other = draft.character(symbiote.character), draft.character(host.character)
    set_condition(draft, one.id, Condition.HOSTED, other.id)
    draft.say(narration.welcomed(one.named, other.named))


def _take_over(draft: Draft, symbiote: Name, host: Name) -> None:
    # Ruling: the symbiote's player plays the host.
    one, other = draft.character(symbiote.character), draft.character(host.character)
    set_condition(draft, one.id, Condition.HOSTED, other.id, about=BY_FORCE)
    set_condition(draft, other.id, Condition.POSSESSED)
    draft.put(other.but(lent_to=draft.campaign.controller(one.id).id))
    draft.say(narration.overcomes(one.named, other.named))


def part_symbiotes_from_hosts(draft: Draft) -> None:
    """Either one's fall parts them, and so does the GM who lifts either one's chip."""
    for tie in draft.campaign.effects_of_kind(Condition.HOSTED):
        campaign = draft.campaign
        one, host = draft.character(tie.character), draft.character(tie.other)
        shaken_off = tie.about == BY_FORCE and not has(campaign, host.id, Condition.POSSESSED)
        if shaken_off:
            _release(draft, host.id)
        if shaken_off or is_down(campaign, one) or is_down(campaign, host):
            _separate(draft, one, host)
    effects = draft.campaign.effects_of_kind(Condition.HOSTED, Condition.POSSESSED)
    held = {e.other for e in effects if (e.condition, e.about) == (Condition.HOSTED, BY_FORCE)}
    for grip in effects:
        if grip.condition == Condition.POSSESSED and grip.character not in held:
            _release(draft, grip.character)


def _separate(draft: Draft, one: Character, host: Character) -> None:
    lift(draft, one.id, Condition.HOSTED)
    draft.say(narration.leaves_host(one.named, host.named))


def _release(draft: Draft, host: str) -> None:
    lift(draft, host, Condition.POSSESSED)
    draft.put(draft.character(host).but(lent_to=None))


class EnterHost(Action[Approach]):
    """A symbiote asks `target` to be its host."""

    type = "aqua-somnia.enter-host"
    inputs = Approach

    target: Id
    force: bool = False
    """Rolls violet against the host's best trait, or green, instead of asking."""

    def run(self, draft: Draft) -> Approach:
        one, host = draft.character(self.character), draft.character(self.target)
        if one.id == host.id:
            raise Invalid("invalid.choice", field="target")
        require_archetype(draft, one, Archetype.SYMBIOTE, RULE)
        if host_of(draft.campaign, one) or has(draft.campaign, host.id, Condition.POSSESSED):
            raise Conflict("aqua-somnia.host-taken")
        require_standing(draft, host)
        spend_action(draft, one)
        if not self.force:
            return Approach(one.named, host.named)
        require_peace(draft)
        sane = not has(draft.campaign, host.id, Condition.FRENZY)
        draft.require(sane, "aqua-somnia.immune", "aqua-somnia.berserker", name=host.named)
        resistance = best_trait(draft.campaign, host)
        told = narration.invades(one.named, host.named)
        hands = trait_dice(draft, one, INVASION), trait_dice(draft, host, resistance)
        return Approach(one.named, host.named, Opposition(told, *hands))

    @staticmethod
    def rule(play: Play, approach: Approach) -> None:
        if approach.struggle:
            enter_by_force(play, approach.symbiote, approach.host, approach.struggle)
        else:
            enter_willing_host(play, approach.symbiote, approach.host)


class LeaveHost(Deed):
    """A symbiote leaves its host."""

    type = "aqua-somnia.leave-host"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        host = host_of(draft.campaign, one)
        if host is None:
            raise Conflict("aqua-somnia.no-change")
        _separate(draft, one, host)
