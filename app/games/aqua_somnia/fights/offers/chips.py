"""What the list of fighters shows of a fight's passing states."""

from collections.abc import Iterator

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.fights.equipment.burden import Burden, burden_of, is_unusable
from app.games.aqua_somnia.fights.heroic.uses import heroic_is_spent
from app.games.aqua_somnia.terms import Slot
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "aqua-somnia.burden"
CHIPS: dict[str, tuple[str, Tone, str]] = {
    Condition.RECOVERING: ("axe", Tone.BAD, "heavy"),
    Condition.PARALYSED: ("lock", Tone.BAD, "heroic"),
    Condition.FROZEN: ("gem", Tone.BAD, "heroic"),
    Condition.ENTRANCED: ("eye", Tone.BAD, "heroic"),
    Condition.POISONED: ("flask", Tone.BAD, "heroic"),
    Condition.SLOWED: ("boot", Tone.BAD, "initiative"),
    Condition.CHEERING: ("heart", Tone.BRASS, "encourage"),
    Condition.INSIGHT: ("die", Tone.GOOD, "analyse"),
    Condition.INTELLIGENCE: ("eye", Tone.GOOD, "analyse"),
    Condition.HEROIC_SPENT: ("star", Tone.PLAIN, "heroic"),
    Condition.ULTIMATE_SPENT: ("skull", Tone.PLAIN, "adversaries"),
}
"""Each condition's icon, tone and rule."""
FIGHT_CONDITIONS = (*CHIPS, Condition.LEADING, Condition.TARGETING, Condition.HEROIC_USED)
"""The last three have no chip. The map draws a melee as a line."""


def fight_chips(campaign: Campaign, one: Character) -> Iterator[Chip]:
    for effect in campaign.effects_on(one.id):
        still_ready = effect.condition == Condition.HEROIC_SPENT and not heroic_is_spent(
            campaign, one.id
        )
        if effect.condition in CHIPS and effect.stacks and not still_ready:
            (icon, tone, rule), label = CHIPS[effect.condition], Condition(effect.condition).label
            if effect.stacks > 1:
                label = Text("card.several", card=label, n=effect.stacks)
            yield Chip(label, icon, tone, f"aqua-somnia.{rule}", effect.id)
    if not one.veiled:
        yield from _burdens(campaign, one)


def _burdens(campaign: Campaign, one: Character) -> Iterator[Chip]:
    if (burden := burden_of(campaign, one)) is not Burden.NONE:
        label = Text(f"aqua-somnia.burden.{burden.name.lower()}")
        yield Chip(label, "shield", Tone.BAD, RULE)
    for slot in (Slot.ARMOUR, Slot.SHIELD):
        if is_unusable(campaign, one, slot):
            rule = "aqua-somnia.shield" if slot is Slot.SHIELD else RULE
            yield Chip(Text(f"aqua-somnia.idle.{slot}"), "shield", Tone.BAD, rule)
