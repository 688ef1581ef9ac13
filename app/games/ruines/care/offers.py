"""The care that a hero could give now, and the roll against fatigue that the GM can call for."""

from collections.abc import Iterator

from app.games.ruines.care.death import Survive
from app.games.ruines.care.fatigue import FatigueCheck
from app.games.ruines.care.medicine import (
    Bandage,
    Heal,
    Medicine,
    Revive,
    is_tended,
    vaillance_lost,
    within_reach,
)
from app.games.ruines.conditions import is_down, is_dying
from app.games.ruines.numbers import numbers_of
from app.games.ruines.proposals.inputs import MODIFIER, one_of, twists
from app.games.ruines.skills import Skill
from app.games.ruines.ties import engagers_of
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if one.is_hero and is_dying(campaign, one):
        label = Text("ruines.do.survive")
        hint = Text("ruines.hint.survive", n=numbers_of(campaign).survival_cost)
        yield Proposal(Survive(character=one.id), label, "ruines.destiny", "star", Rank.MAIN, hint)
    if not one.is_hero or is_down(campaign, one) or engagers_of(campaign, one.id):
        return
    companions = (other for other in campaign.company_of(one) if other.is_hero)
    near = [other for other in (*companions, one) if within_reach(campaign, one, other)]
    for kind in (Revive, Bandage, Heal):
        if patients := [other for other in near if _awaits(campaign, kind, other)]:
            choices = tuple(Choice(other.id, _case(kind, other)) for other in patients)
            patient = Input("target", Text("ruines.input.patient"), Widget.ONE_OF, choices)
            yield Proposal(
                kind(character=one.id, target=patients[0].id),
                Text(f"{kind.type}.label"),
                kind.type,
                kind.icon,
                Rank.FORM,
                Text(f"{kind.type}.hint", n=numbers_of(campaign).survival_cost),
                inputs=(patient, *twists(one)),
            )


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    skills = (Choice(skill.value, skill.label) for skill in (Skill.ENDURANCE, Skill.DETERMINATION))
    check, inputs = FatigueCheck(character=""), (one_of("skill", skills), MODIFIER)
    yield Proposal(check, Text("ruines.do.fatigue"), check.type, "moon", inputs=inputs)


def _awaits(campaign: Campaign, kind: type[Medicine], patient: Character) -> bool:
    if kind is Heal and (is_down(campaign, patient) or is_tended(campaign, patient)):
        return False
    return kind.suits(campaign, patient) and not engagers_of(campaign, patient.id)


def _case(kind: type[Medicine], patient: Character) -> Text:
    if kind is Heal:
        return Text("ruines.input.patient-hurt", name=patient.name, n=vaillance_lost(patient))
    return Text("plain", text=patient.name)
