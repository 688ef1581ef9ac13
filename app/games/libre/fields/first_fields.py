"""What a new campaign's sheet begins with."""

from app.games.libre.blueprint.blueprint import Blueprint, save_blueprint
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.formulas.names import name_from
from app.rules.draft import Draft
from app.world.text import Text


def add_first_fields(draft: Draft) -> None:
    """Enough to play at once. All of it can be changed or deleted."""

    def field(key: str, kind: FieldKind) -> SheetField:
        label = draft.translate(Text(f"libre.sample.{key}"))
        return SheetField(label=label, name=name_from(label), kind=kind)

    health = field("health", FieldKind.GAUGE).but(start=10, refills=True)
    check = field("check", FieldKind.ROLL).but(formula="1d20")
    save_blueprint(draft, Blueprint(fields=(health, check, field("notes", FieldKind.NOTES))))
