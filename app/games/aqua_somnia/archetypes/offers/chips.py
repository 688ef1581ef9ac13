"""What a status shows of an archetype's conditions."""

from collections.abc import Iterator

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.archetypes.stances import STANCES
from app.games.aqua_somnia.character.archetypes.passive.symbiote import host_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import is_a
from app.games.aqua_somnia.terms import Archetype
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

_CHIPS: dict[str, tuple[str, Tone, str]] = {
    **{
        condition: (narration.STANCE_ICONS[condition], Tone.BRASS, each.rule)
        for condition, each in STANCES.items()
    },
    Condition.FRENZY: ("flame", Tone.BAD, "aqua-somnia.berserker"),
    Condition.SECOND_FORM: ("wolf", Tone.BRASS, "aqua-somnia.archetypes"),
    Condition.OUT_OF_CONTROL: ("flame", Tone.BAD, ""),
    Condition.HUNTING: ("aim", Tone.BAD, ""),
    Condition.HOSTED: ("eye", Tone.GOOD, "aqua-somnia.archetypes"),
    Condition.POSSESSED: ("eye", Tone.BAD, "aqua-somnia.archetypes"),
    Condition.BOUND: ("ring", Tone.BRASS, "aqua-somnia.summoner"),
    Condition.ORDERED: ("bolt", Tone.GOOD, "aqua-somnia.summoner"),
    Condition.WARDED: ("sun", Tone.GOOD, "aqua-somnia.priest"),
    Condition.EXALTED: ("sun", Tone.GOOD, "aqua-somnia.priest"),
}


def archetype_chips(campaign: Campaign, one: Character) -> Iterator[Chip]:
    for effect in campaign.effects_on(one.id):
        if effect.condition in _CHIPS:
            yield Chip(_label(campaign, effect), *_CHIPS[effect.condition], effect.id)
    if is_a(campaign, one, Archetype.SYMBIOTE) and not host_of(campaign, one):
        yield Chip(Text("aqua-somnia.host.none"), "eye", Tone.BAD, "aqua-somnia.archetypes")


def _label(campaign: Campaign, effect: Effect) -> Text:
    label = Condition(effect.condition).label
    if effect.condition == Condition.FRENZY:
        return Text("aqua-somnia.for-turns", what=label, n=effect.left)
    if effect.other:
        other = campaign.characters[effect.other].named
        return Text(f"aqua-somnia.tied.{effect.condition}", name=other)
    return label
