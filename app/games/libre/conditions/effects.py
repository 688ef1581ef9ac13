"""What a card or the GM can put on a character."""

from app.games.libre.blueprint import FieldKind, blueprint_of
from app.rules.book.labels import Labelled, choices
from app.rules.hooks.effects import EffectRules
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.text import Text, Words


class Condition(Labelled, prefix="libre.condition"):
    """Reminders for the table. They change no number."""

    STUNNED = "stunned"
    PRONE = "prone"
    HELD = "held"
    POISONED = "poisoned"
    BLINDED = "blinded"
    FRIGHTENED = "frightened"
    BURNING = "burning"
    ASLEEP = "asleep"


class LibreEffects(EffectRules):
    conditions = choices(Condition)

    def modifiable(self, campaign: Campaign, /) -> tuple[Choice, ...]:
        return campaign.remembered(_modifiable, lambda: _modifiable(campaign))


def _modifiable(campaign: Campaign) -> tuple[Choice, ...]:
    """A card may outlive its field, or come from another campaign. It then modifies nothing."""
    labels: dict[str, Words] = {}
    for field in blueprint_of(campaign).fields:
        if field.kind is FieldKind.GAUGE:
            labels[field.max_name] = field.numbers[field.max_name]
        elif not field.kind.is_words:
            labels[field.name] = field.label
    on_cards = {name for design in campaign.designs.values() for name in modified_by(design)}
    for name in sorted(on_cards - {"", *labels}):
        labels[name] = Text("libre.no-such-field", name=name)
    return tuple(Choice(name, label) for name, label in labels.items())


def modified_by(design: Design) -> set[str]:
    return {each.target for some in (design.modifiers, design.impacts) for each in some}
