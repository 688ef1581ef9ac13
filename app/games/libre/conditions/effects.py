"""What a card or the GM can put on a character."""

from app.games.libre.blueprint.actions import MODIFIER
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.conditions import Reminder
from app.rules.book.labels import choices
from app.rules.hooks.effects import EffectRules
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.effect import Until
from app.world.text import Text, Words


class LibreEffects(EffectRules):
    conditions = choices(Reminder)

    def conditions_in(self, campaign: Campaign, /) -> tuple[Choice, ...]:
        return campaign.remembered(_conditions, lambda: _conditions(campaign))

    def modifiable(self, campaign: Campaign, /) -> tuple[Choice, ...]:
        return campaign.remembered(_modifiable, lambda: _modifiable(campaign))

    def usual_duration(self, campaign: Campaign, condition: str, /) -> tuple[Until, int] | None:
        own = blueprint_of(campaign).conditions_by_name.get(condition)
        return (own.until, own.lasts) if own and own.until is not Until.CLEARED else None


def _conditions(campaign: Campaign) -> tuple[Choice, ...]:
    """The game's own come first. A card may outlive one, or come from another campaign."""
    blueprint = blueprint_of(campaign)
    labels = {each.name: blueprint.words(each.label) for each in blueprint.conditions}
    labels |= {each.value: each.label for each in Reminder if each not in labels}
    on_cards = {each.condition for design in campaign.designs.values() for each in design.impacts}
    labels |= {name: name for name in sorted(on_cards - {"", *labels})}
    return tuple(Choice(name, label) for name, label in labels.items())


def _modifiable(campaign: Campaign) -> tuple[Choice, ...]:
    """A card may outlive its field, or come from another campaign. It then modifies nothing."""
    blueprint = blueprint_of(campaign)
    labels: dict[str, Words] = dict(blueprint.modifiable)
    on_cards = {name for design in campaign.designs.values() for name in modified_by(design)}
    if (blueprint.actions or MODIFIER in on_cards) and MODIFIER not in blueprint.fields_by_name:
        labels[MODIFIER] = Text("libre.every-roll")
    for name in sorted(on_cards - {"", *labels}):
        labels[name] = Text("libre.no-such-field", name=name)
    return tuple(Choice(name, label) for name, label in labels.items())


def modified_by(design: Design) -> set[str]:
    return {each.target for some in (design.modifiers, design.impacts) for each in some}
