"""What a status shows of a fall, of care and of a sanctuary."""

from collections.abc import Iterator

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.falling.fall import can_fade
from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "aqua-somnia.sanctuary"
_CHIPS = {
    Condition.FADING.value: ("glass", Tone.BAD),
    Condition.HELD.value: ("lock", Tone.BRASS),
    Condition.ETHEREAL.value: ("fog", Tone.BAD),
    Condition.MENDING.value: ("heart", Tone.GOOD),
}


def falling_chips(campaign: Campaign, one: Character) -> Iterator[Chip]:
    for effect in campaign.effects_on(one.id):
        if effect.condition in _CHIPS:
            label = Condition(effect.condition).label
            if effect.condition in (Condition.FADING, Condition.MENDING) and effect.left:
                label = Text("aqua-somnia.for-turns", what=label, n=effect.left)
            yield Chip(label, *_CHIPS[effect.condition], "aqua-somnia.down", effect.id)
    sanctuaries = sanctuaries_of(campaign)
    if one.id in sanctuaries.resting:
        yield Chip(Text("aqua-somnia.sanctuary.chip.resting"), "lantern", Tone.GOOD, RULE)
    here = sanctuaries.here
    if here and can_fade(one) and not one.absent:
        state = "dead" if not here.active else "paid" if one.id in here.offerings else "unpaid"
        tone = Tone.GOOD if state == "paid" else Tone.BRASS
        yield Chip(
            Text(f"aqua-somnia.sanctuary.chip.{state}", place=here.name), "lantern", tone, RULE
        )
