"""A new name for a field or a die reaches all that used the old one, in play or in a bin."""

from functools import partial

from app.dice.spelling import plain_name
from app.games.libre.blueprint.actions import CARD
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import MAX_SUFFIX
from app.games.libre.everywhere import rewrite_everywhere
from app.games.libre.formulas.names import with_die, with_values
from app.games.libre.formulas.new_names import NewNames, new_reference, taken
from app.games.libre.formulas.renamed_blueprint import renamed_blueprint
from app.games.libre.formulas.renamed_entities import renamed_entity, values_of
from app.games.libre.sheet import sheet_of
from app.rules.draft import Draft
from app.world.refusal import Invalid


def rename_field(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    names = {old: new, old + MAX_SUFFIX: new + MAX_SUFFIX}
    for one in draft.campaign.characters.values():
        for values in values_of(sheet_of(one), names).values():
            for name in taken(values, names):
                raise Invalid(
                    "libre.name-holds-a-value", field="field.name", name=name, who=one.named
                )
    formula = partial(with_values, written=partial(new_reference, names))
    return _rename(draft, blueprint, NewNames(formula, on_sheets=names))


def rename_card_field(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    formula = partial(with_values, written={CARD + plain_name(old): f"@{CARD}{new}"}.get)
    return _rename(draft, blueprint, NewNames(formula, on_cards={old: new}))


def rename_die(draft: Draft, blueprint: Blueprint, old: str, new: str) -> Blueprint:
    return _rename(draft, blueprint, NewNames(partial(with_die, old=old, new=new)))


def _rename(draft: Draft, blueprint: Blueprint, new: NewNames) -> Blueprint:
    card_dice = {field.name for field in blueprint.card_fields if field.kind.has_formula}
    rewrite_everywhere(draft, partial(renamed_entity, new, card_dice))
    return renamed_blueprint(blueprint, new)
