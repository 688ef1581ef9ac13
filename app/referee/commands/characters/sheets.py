"""Editing a character, field by field."""

from typing import Annotated

from pydantic import JsonValue, StringConstraints

from app.referee.gauges import check_gauge
from app.referee.validation import validated
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.gauged import Gauged
from app.rules.hooks.sheets import OwnField
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, parsed
from app.world.journal.change import Path, value_at, with_value
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Forbidden, Invalid
from app.world.text import Text

LONGEST_PATH = 300
"""A cell of a list is reached through three names."""


class EditCharacter(Command):
    """Sets one field of a character."""

    type = "character.edit"
    access = Access.OWNER
    open_to_the_shelved = True

    character: Id
    field: Annotated[str, StringConstraints(max_length=LONGEST_PATH)]
    """`name`, `icon`, or a path in the sheet such as `sheet.notes`. The GM alone sets `secret`,
    which is their notes, `darkvision` and `glow`.
    """
    value: JsonValue
    expected: JsonValue = None
    """The value that the editor last saw. If the field holds something else by now, the edit gets
    `stale-edit`, unless it already holds the new value.
    """

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        before, path = draft.character(self.character), tuple(self.field.split("."))
        # A sheet that was stored before its game gained a field takes that field's default.
        before = before.but(sheet=parsed(game_of(draft).sheet(before.side), before.sheet).to_json())
        self._check_editable(draft, before, path)
        after = _with_field(draft, before, path, self.value)
        was, now = (value_at(character.to_json(), path) for character in (before, after))
        if self.expected is not None and was != now and not self._is_current(draft, before, path):
            raise Conflict("stale-edit", field="value", value=_shown(was))
        draft.put(after)
        if path[0] == "sheet":
            game_of(draft).sheets.check_edit(draft, after, path[1:])
            check_gauge(game_of(draft), after, path[1:])
        field = _described(draft, before, path)
        audience = None if before.is_hero and path != ("secret",) else (GM, draft.seat.id)
        if type(was) is int and type(now) is int:
            values = {"before": field.said(was), "after": field.said(now)}
            text = Text("character.set", name=after.named, field=field.label, **values)
            draft.say(Line(text, icon="quill", audience=audience))
        else:
            text = Text("character.edited", name=after.named, field=field.label)
            draft.say(Line(text, Style.QUIET, audience=audience))

    def _check_editable(self, draft: Draft, character: Character, path: Path) -> None:
        if path in (("secret",), ("darkvision",), ("glow",)):
            if not draft.seat.is_gm:
                raise Forbidden("gm-only")
        elif path not in (("name",), ("icon",), ("portrait",), ("token_picture",)):
            value = value_at(character.to_json(), path) if path[0] == "sheet" else None
            if value is None or isinstance(value, dict):
                raise Invalid("invalid.unknown-field", field="field")

    def _is_current(self, draft: Draft, character: Character, path: Path) -> bool:
        """`expected` may come from a form as text, so it is read as the value is."""
        try:
            return _with_field(draft, character, path, self.expected) == character
        except Invalid:
            return False


def _with_field(draft: Draft, character: Character, path: Path, value: JsonValue) -> Character:
    if value is None:
        raise Invalid("invalid.missing", field="value")
    try:
        edited = validated(Character, with_value(character.to_json(), path, value))
        sheet = validated(game_of(draft).sheet(edited.side), edited.sheet)
        if isinstance(sheet, Gauged):
            sheet = sheet.still_full(parsed(type(sheet), character.sheet))
        return edited.but(sheet=sheet.to_json())
    except Invalid as refusal:
        refusal.field = "value"
        raise


def _described(draft: Draft, character: Character, path: Path) -> OwnField:
    if path[0] != "sheet":
        return OwnField(Text(f"character.{path[0]}"))
    own = game_of(draft).sheets.own_field(draft.campaign, character, path[1:])
    return own or OwnField(game_of(draft).field_label(path[1:]))


def _shown(value: JsonValue) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


COMMANDS = (EditCharacter,)
