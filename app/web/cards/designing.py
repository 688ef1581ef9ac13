"""What the one card form shows, whichever the game."""

from contextlib import suppress
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any, cast

from app.cached import cached_property
from app.referee.validation import validated
from app.referee.view.seat_view import View
from app.rules.proposal import Input, Widget
from app.web.cards.faces import Face, face_of
from app.web.cards.library import ready
from app.web.page.focus import Filled
from app.web.page.forms import overlay
from app.web.page.save_form import SaveForm
from app.world.cards.card import Design
from app.world.cards.icons import ICONS
from app.world.entity import Json, Model
from app.world.journal.change import Path, value_at, with_value
from app.world.refusal import Refusal

FOLLOW_THE_KIND = ("design.icon", "design.traits.")
PREVIEWED_TEXT = 110
"""A page sends only the beginning of a long field."""


@dataclass(frozen=True)
class DesignForm:
    view: View
    lang: str
    edited: Design | None
    filled: Filled

    icons = ICONS

    @cached_property
    def kind(self) -> str:
        kinds = [str(each.value) for each in self.view.game.cards.kinds]
        chosen = dict(self.filled).get("design.kind")
        if chosen in kinds:
            return chosen
        return self.edited.kind if self.edited else next(iter(kinds), "")

    @cached_property
    def design(self) -> Design:
        """A new one starts with the looks and the habits of the game's first of its kind."""
        if self.edited:
            return self.edited
        blank = Design(id="", name="?").but(name="")
        alike = (d for d in ready(self.view, self.lang).designs.values() if d.kind == self.kind)
        model = next(alike, blank)
        return blank.but(icon=model.icon, consumed=model.consumed)

    @cached_property
    def traits(self) -> Model:
        return self.view.game.cards.traits.model_validate(self.design.traits | self._first.traits)

    @cached_property
    def _first(self) -> Design:
        """As the form starts, for the kind that is chosen."""
        traits = self.view.game.cards.first_traits(self.view.campaign, self.design, self.kind)
        return self.design.but(kind=self.kind, traits=traits)

    @cached_property
    def _fields(self) -> tuple[Input, ...]:
        return self.view.game.cards.fields(self.view.campaign, self._first)

    @cached_property
    def saving(self) -> SaveForm:
        return SaveForm(self.view, self.filled, "design.save", self.design.save)

    @property
    def shape(self) -> str:
        first = self.design.area.shape if self.design.area else ""
        return dict(self.filled).get("design.area.shape?", first)

    @property
    def preview(self) -> Face:
        """The card as it is filled in, or as it was if that makes no sense yet."""
        design = self._first.but(name=self.design.name or "…", traits=self.traits.to_json())
        if typed := self._typed:
            with suppress(Refusal):
                body = overlay({"design": design.to_json() | self.unshown}, typed)["design"]
                new = validated(Design, body | {"name": body["name"] or design.name})
                traits = validated(self.view.game.cards.traits, new.traits).to_json()
                text = shorten(new.description, PREVIEWED_TEXT, placeholder="…")
                new = new.but(traits=traits, description=text, save=self.saving.save)
                return face_of(self.view, new if self.shape else new.but(area=None))
        return face_of(self.view, design)

    @property
    def _typed(self) -> list[tuple[str, str]]:
        """The form gives the kind that it was drawn for, then the one that is chosen."""
        kinds = {value for name, value in self.filled if name.rstrip("?") == "design.kind"}
        skipped = ("design.save.", *(FOLLOW_THE_KIND if len(kinds) > 1 else ()))
        own = (field for field in self.filled if field[0].startswith("design."))
        return [(name, value) for name, value in own if not name.startswith(skipped)]

    @property
    def inputs(self) -> list[Input]:
        """A trait that may be None is left out when its box is blank."""
        blank = self.view.game.cards.traits().model_dump(mode="json")
        return [
            replace(each, name=f"{each.name}?")
            if value_at(blank, _path(each)) is None and each.widget is not Widget.SOME_OF
            else each
            for each in self._fields
        ]

    def value(self, input: Input) -> Any:
        value = value_at(self.traits.model_dump(mode="json"), _path(input))
        return "" if value is None else value

    @property
    def unshown(self) -> Json:
        """What the fields are laid over. It clears what is left blank, and keeps other traits."""
        kept = self._first.traits
        for path in map(_path, self._fields):
            if value_at(kept, path) is not None:
                kept = cast(Json, with_value(kept, path, None))
        blank = dict.fromkeys(("weight", "volume", "area", "save"))
        return {**blank, "prices": {}, "light": {}, "traits": kept}


def _path(input: Input) -> Path:
    return tuple(input.name.removesuffix("?").split("."))
