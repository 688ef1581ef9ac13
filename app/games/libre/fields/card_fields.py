"""Adding, changing and deleting a field of the cards."""

from typing import Annotated

from pydantic import BeforeValidator

from app.games.libre.blueprint.actions import CARD
from app.games.libre.blueprint.blueprint import MOST_CARD_FIELDS, Blueprint, blueprint_of
from app.games.libre.blueprint.fields import SimpleField
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.fields import narration
from app.games.libre.fields.changed_options import keep_card_choices, with_same_start
from app.games.libre.fields.given import from_form, laid_over
from app.games.libre.formulas.names import name_from
from app.games.libre.formulas.renaming import rename_card_field
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Invalid, Missing


class SaveCardField(Command):
    """Adds a field to every card, or changes one. A new name reaches cards and actions."""

    type = "libre.save-card-field"

    field: Annotated[SimpleField, BeforeValidator(from_form)]
    """Only its `label` is needed. A change keeps the settings that it does not give."""
    replaces: Id = ""
    """The name of the field to change."""

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        fields = list(blueprint.card_fields)
        old = _card_field(blueprint, self.replaces) if self.replaces else None
        name = self.field.name or self.replaces or self.field.label
        new = with_same_start(old, laid_over(old, self.field)).but(
            name=name if name == self.replaces else name_from(name)
        )
        for other in (each for each in fields if each is not old and each.key == new.key):
            raise Invalid(
                "libre.name-taken", field="field.name", name=f"@{CARD}{new.name}", label=other.label
            )
        if old is None:
            check_room(blueprint.card_fields, MOST_CARD_FIELDS)
        place = fields.index(old) if old else len(fields)
        fields[place : place + 1] = [new]
        blueprint = blueprint.but(card_fields=tuple(fields))
        if old and old.name != new.name:
            blueprint = rename_card_field(draft, blueprint, old.name, new.name)
        revise(draft, blueprint, ("card_fields", place), "field", f"@{CARD}{new.name}")
        keep_card_choices(draft, old, new)
        draft.say(narration.card_field_saved(new))


class DeleteCardField(Command):
    """Deletes a field of the cards. They keep its values, for any later field of that name.

    It is refused with `libre.in-use` while an action reads it.
    """

    type = "libre.delete-card-field"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        gone = _card_field(blueprint, self.name)
        others = tuple(each for each in blueprint.card_fields if each is not gone)
        revise(draft, blueprint.but(card_fields=others), (), "", f"@{CARD}{gone.name}")
        draft.say(narration.card_field_deleted(gone))


def _card_field(blueprint: Blueprint, name: str) -> SimpleField:
    for field in blueprint.card_fields:
        if field.name == name:
            return field
    raise Missing("not-found")
