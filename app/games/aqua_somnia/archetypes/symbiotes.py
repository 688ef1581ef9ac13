"""A symbiote lives in a host, who welcomes it or is overcome."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import (
    BY_FORCE,
    GENERAL,
    Ability,
    abilities_of,
    has,
    host_of,
    trait_as,
)
from app.games.aqua_somnia.actions import Opposition, oppose
from app.games.aqua_somnia.asking import agrees
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.falling.sanctuaries import require_peace
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import hurt, is_down, require_standing
from app.games.aqua_somnia.trials import title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.effects import lift, set_condition
from app.rules.play import Play
from app.world.character import Character
from app.world.entity import Id
from app.world.line import Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text

RULE = "aqua-somnia.archetypes"
INVASION = Ability("symbiote", Archetype.SYMBIOTE.label, Colour.VIOLET)


@dataclass(frozen=True, slots=True)
class Approach:
    symbiote: Name
    host: Name
    struggle: Opposition | None = None


def enter(play: Play, it: Approach) -> None:
    symbiote, host = it.symbiote.character, it.host.character
    if it.struggle is None:
        if agrees(play, "welcome", host, Text("aqua-somnia.host.ask", name=it.symbiote), RULE):
            return play.at_end(_settle_in, symbiote, host, by_force=False)
    elif oppose(play, it.struggle):
        return play.at_end(_settle_in, symbiote, host, by_force=True)
    else:
        play.at_end(hurt, symbiote, 1)
    told = Text("aqua-somnia.host.rejects", name=it.symbiote, host=it.host)
    return play.say(Line(told, rule=RULE, icon="close"))


class EnterHost(Action[Approach]):
    """By `force`, violet against the host's best trait, or green."""

    type = "aqua-somnia.enter-host"
    inputs = Approach
    rule = staticmethod(enter)

    target: Id
    force: bool = False

    def run(self, draft: Draft) -> Approach:
        one, host = draft.character(self.character), draft.character(self.target)
        if one.id == host.id:
            raise Invalid("invalid.choice", field="target")
        trait_as(draft, one, Archetype.SYMBIOTE, RULE)
        if host_of(draft.campaign, one) or has(draft.campaign, host.id, Condition.POSSESSED):
            raise Conflict("aqua-somnia.host-taken")
        require_standing(draft, host)
        spend_action(draft, one)
        if not self.force:
            return Approach(one.named, host.named)
        require_peace(draft)
        sane = not has(draft.campaign, host.id, Condition.FRENZY)
        draft.require(sane, "aqua-somnia.immune", "aqua-somnia.berserker", name=host.named)
        resistance = next(iter(abilities_of(draft.campaign, host).values()), GENERAL)
        told = title("aqua-somnia.title.invade", RULE, "eye", name=one.named, target=host.named)
        hands = trait_hand(draft, one, INVASION), trait_hand(draft, host, resistance)
        return Approach(one.named, host.named, Opposition(told, *hands))


class LeaveHost(Deed):
    type = "aqua-somnia.leave-host"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        host = host_of(draft.campaign, one)
        if host is None:
            raise Conflict("aqua-somnia.no-change")
        _part(draft, one, host)


def notice_partings(draft: Draft) -> None:
    """Either one's fall parts them, and so does the GM who lifts either one's chip."""
    for tie in draft.campaign.effects_of_kind(Condition.HOSTED):
        campaign = draft.campaign
        one, host = draft.character(tie.character), draft.character(tie.other)
        shaken_off = tie.about == BY_FORCE and not has(campaign, host.id, Condition.POSSESSED)
        if shaken_off:
            _release(draft, host.id)
        if shaken_off or is_down(campaign, one) or is_down(campaign, host):
            _part(draft, one, host)
    effects = draft.campaign.effects_of_kind(Condition.HOSTED, Condition.POSSESSED)
    held = {e.other for e in effects if (e.condition, e.about) == (Condition.HOSTED, BY_FORCE)}
    for grip in effects:
        if grip.condition == Condition.POSSESSED and grip.character not in held:
            _release(draft, grip.character)


def _settle_in(draft: Draft, symbiote: str, host: str, by_force: bool) -> None:
    one, other = draft.character(symbiote), draft.character(host)
    set_condition(draft, symbiote, Condition.HOSTED, host, about=BY_FORCE if by_force else "")
    if by_force:
        set_condition(draft, host, Condition.POSSESSED)
        draft.put(other.but(lent_to=draft.campaign.controller(symbiote).id))
    key = "aqua-somnia.host.overcome" if by_force else "aqua-somnia.host.welcomes"
    draft.note(Text(key, name=one.named, host=other.named), rule=RULE, icon="eye")


def _part(draft: Draft, one: Character, host: Character) -> None:
    lift(draft, one.id, Condition.HOSTED)
    draft.note(
        Text("aqua-somnia.host.left", name=one.named, host=host.named), rule=RULE, icon="eye"
    )


def _release(draft: Draft, host: str) -> None:
    lift(draft, host, Condition.POSSESSED)
    draft.put(draft.character(host).but(lent_to=None))
