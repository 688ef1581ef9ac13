"""Taking a blow in someone's place: a bodyguard, a monk, or a familiar."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.aqua_somnia.character.conditions import CANNOT_MOVE, Condition
from app.games.aqua_somnia.character.pv import lose_pv
from app.games.aqua_somnia.character.questions import HappensTo, agrees
from app.games.aqua_somnia.fights.wounds import narration
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Bond
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Count
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Protector:
    name: Name
    rule: str
    relays: tuple[Name, ...] = ()
    """Those to whom a monk could pass the wound on."""


@dataclass(frozen=True, slots=True)
class Threat:
    victim: Name
    amount: int
    guards: tuple[Protector, ...]


def interpose(play: Play, threat: Threat) -> None:
    """Page 12, "Le Tank", "Le Moine" and "Le Dresseur". Each is asked until someone takes it."""
    for protector in threat.guards:
        if taker := _ask_protector(play, threat, protector):
            play.say(narration.takes_the_blow(taker, threat.victim, protector.rule))
            play.at_end(lose_pv, taker.character, threat.amount)
            return
    play.at_end(lose_pv, threat.victim.character, threat.amount)


def protectors_of(campaign: Campaign, victim: Character) -> Iterator[Protector]:
    if has(campaign, victim.id, Condition.WARDED):
        return
    side = (one for one in campaign.fighters if one.side is victim.side and one.id != victim.id)
    allies = [one for one in side if tile_of(one).pv and not one.absent]
    unable = Condition.FRENZY, Condition.OUT_OF_CONTROL, *CANNOT_MOVE
    able = [one for one in allies if not has(campaign, one.id, *unable)]
    for tank in able:
        if has(campaign, tank.id, Condition.BODYGUARD):
            yield Protector(tank.named, "aqua-somnia.archetypes")
    for monk in able:
        if has(campaign, monk.id, Condition.LINKED):
            others = (one for one in allies if one.id != monk.id and not one.hidden)
            yield Protector(monk.named, "aqua-somnia.monk", tuple(one.named for one in others))
    for familiar in able:
        if familiar.master == victim.id and tile_of(familiar).bond is not Bond.SUMMONED:
            yield Protector(familiar.named, "aqua-somnia.familiar")


def _ask_protector(play: Play, threat: Threat, protector: Protector) -> Name | None:
    """Who takes it, if anyone. A monk can pass it on to an ally who agrees."""
    key = f"guard.{protector.name.character}"
    relays = {one.character: one for one in protector.relays}
    while True:
        prompt = narration.ask_protector(
            protector.name, threat.victim, threat.amount, relays.values(), protector.rule
        )
        answer = str(play.ask(f"{key}.{protector.rule}.{len(relays)}", prompt).value)
        relay = relays.pop(answer, None)
        if relay is None:
            return protector.name if answer == "take" else None
        question = narration.ask_relay(protector.name, threat.victim, threat.amount)
        if agrees(play, f"{key}.{answer}", answer, question, "aqua-somnia.monk"):
            return relay


class Interpose(HappensTo[Threat]):
    type = "aqua-somnia.interpose"
    inputs = Threat
    rule = staticmethod(interpose)

    amount: Count

    def run(self, draft: Draft) -> Threat:
        victim = draft.character(self.victim)
        return Threat(victim.named, self.amount, tuple(protectors_of(draft.campaign, victim)))
