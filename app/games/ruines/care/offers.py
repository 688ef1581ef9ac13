"""The care that a character could give now, and the fatigue roll that the GM can call for."""

from collections.abc import Iterator

from app.games.ruines.care import narration
from app.games.ruines.care.bandage import Bandage
from app.games.ruines.care.fatigue_check import FatigueCheck
from app.games.ruines.care.heal import Heal, is_tended, vaillance_lost
from app.games.ruines.care.medicine import Medicine, within_reach
from app.games.ruines.care.revive import Revive
from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.combat.zones.engagement import engagers_of
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.offers import FIELDS, MODIFIER, roll_options
from app.games.ruines.skills import Skill
from app.rules.effects import has
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one) or engagers_of(campaign, one.id):
        return
    for kind in (Revive, Bandage, Heal):
        if patients := _patients(campaign, kind, one):
            choices = tuple(Choice(other.id, _case(campaign, kind, other)) for other in patients)
            patient = Input("target", Text("ruines.input.patient"), Widget.ONE_OF, choices)
            yield Proposal(
                kind(character=one.id, target=patients[0].id),
                Text(f"{kind.type}.label"),
                kind.type,
                narration.TREATMENT_ICONS[kind.type],
                Rank.FORM,
                _hint(campaign, kind, one),
                inputs=(patient, *roll_options(one)),
            )


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    skills = (Choice(skill.value, skill.label) for skill in (Skill.ENDURANCE, Skill.DETERMINATION))
    check, inputs = FatigueCheck(character=""), (FIELDS.one_of("skill", skills), MODIFIER)
    yield Proposal(check, Text("ruines.do.fatigue"), check.type, "moon", inputs=inputs)


def _patients(campaign: Campaign, kind: type[Medicine], medic: Character) -> list[Character]:
    """Its own side, itself last. Once the fight is over, a prisoner too, but not the fallen."""
    company = campaign.company_of(medic)
    allies = (one for one in company if one.side is medic.side)
    strangers = () if campaign.fight else (one for one in company if one.side is not medic.side)
    candidates = (*allies, medic, *(one for one in strangers if not is_down(campaign, one)))
    ailing = (one for one in candidates if _awaits(campaign, kind, one))
    return [one for one in ailing if within_reach(campaign, medic, one)]


def _hint(campaign: Campaign, kind: type[Medicine], medic: Character) -> Text:
    if kind is Revive and not medic.is_hero:
        return Text("ruines.revive.hint-adversary")
    return Text(f"{kind.type}.hint", n=numbers_of(campaign).survival_cost)


def _awaits(campaign: Campaign, kind: type[Medicine], patient: Character) -> bool:
    if kind is Heal and (is_down(campaign, patient) or is_tended(campaign, patient)):
        return False
    return kind.suits(campaign, patient) and not engagers_of(campaign, patient.id)


def _case(campaign: Campaign, kind: type[Medicine], patient: Character) -> Text:
    case = Text("plain", text=patient.name)
    if kind is Heal and (lost := vaillance_lost(patient)):
        case = Text("ruines.input.patient-hurt", name=patient.name, n=lost)
    if kind is Heal and has(campaign, patient.id, Condition.POISONED):
        case = Text("ruines.input.patient-poisoned", case=case)
    return case
