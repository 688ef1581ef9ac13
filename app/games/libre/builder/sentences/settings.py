"""What an action says before its steps: at whom, from where, at what cost, and what it asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from app.games.libre.blueprint.actions import MOST_A_TURN, CardKind, OwnAction, Targets
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import (
    DIE_SIZES,
    INPUT_KINDS,
    ROLLED_KINDS,
    FieldKind,
    SimpleField,
)
from app.games.libre.builder.sentences.controls import (
    Box,
    Control,
    Joined,
    Pick,
    PickOption,
    Sentence,
    group,
    one_of,
    removal,
    said,
    worded,
)
from app.games.libre.builder.sentences.formula import FormulaPicks
from app.games.libre.builder.sentences.prices import price_picks
from app.games.libre.builder.sentences.scope import Scope
from app.world.area import AreaShape
from app.world.text import Words

AIMS = ("", "enemy", "ally", "anyone")
RANGES = (2, 3, 4, 6, 8, 12, 16, 24)
MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class ActionSettings:
    blueprint: Blueprint
    action: OwnAction
    as_boxes: bool = False

    @property
    def aim(self) -> Sentence:
        action = self.action
        aims = [f"{many}.{aim or 'usual'}" for many in ("one", "many") for aim in AIMS]
        aim = (
            "none" if action.target is Targets.NONE else f"{action.target}.{action.aim or 'usual'}"
        )
        pick = self._pick("aim", aim, worded("aim", ("none", *aims)))
        if action.target is Targets.NONE:
            return [pick]
        is_directed = action.area is not None and action.area.is_directed
        return [said("aims"), pick, *self._area(), *([] if is_directed else self._range())]

    @property
    def price(self) -> Sentence:
        action, scope = self.action, Scope(self.blueprint, self.action)
        takes: dict[str, Words] = {str(n): said("takes.n", n=n) for n in range(MOST_A_TURN + 1)}
        return [
            said("costs"),
            *price_picks(scope, "cost", action.cost, self.as_boxes),
            said("takes"),
            self._pick("takes", str(action.takes), takes | {"0": said("takes.none")}),
        ]

    @property
    def others(self) -> Iterator[Sentence]:
        action = self.action
        yield [
            said("comes"),
            self._pick("card", action.card, worded("card", ("", *get_args(CardKind)))),
            self._pick("side", action.side, worded("side", ("", "hero", "adversary"))),
            self._pick(
                "when_down", str(action.when_down).lower(), worded("fallen", ("false", "true"))
            ),
        ]
        yield self.price
        banded = {r.roll: self.blueprint.words(r.label) for r in action.rolls if r.bands}
        if action.verdict_roll and len(banded) > 1:
            yield [said("verdict"), self._pick("verdict", action.verdict_roll.roll, banded)]
        if not action.card:
            yield list(self._fields())

    @property
    def inputs(self) -> Iterator[Sentence]:
        for place, each in enumerate(self.action.inputs):
            yield list(self._input(f"inputs.{place}", each))

    def _pick(self, key: str, value: str, labels: dict[str, Words]) -> Pick:
        return one_of(f"action.{key}", {"at": key}, value, labels)

    def _area(self) -> Iterator[Control]:
        area, scope = self.action.area, Scope(self.blueprint, self.action)
        if self.action.target is Targets.MANY:
            yield self._pick(
                "area.shape", area.shape if area else "", worded("area", ("", *AreaShape))
            )
        if area is None:
            return
        yield from FormulaPicks(scope, "area.size", self.as_boxes).amount(area.size)
        yield said(f"area.{area.shape}.size", n=1 if area.size == "1" else 2)
        if area.shape is AreaShape.LINE:
            yield from FormulaPicks(scope, "area.width", self.as_boxes).amount(area.width)
            yield said("area.line.width")

    def _range(self) -> Sentence:
        written, scope = self.action.range, Scope(self.blueprint, self.action)
        labels: dict[str, Words] = {"": said("range.none"), "1": said("range.touch")}
        labels |= {str(n): said("range.n", n=n) for n in RANGES}
        if written in labels and not self.as_boxes:
            return [self._pick("range", written, labels | {"5": said("range.other")})]
        amount = FormulaPicks(scope, "range", self.as_boxes).amount(written)
        unit = self._pick("range", written, labels | {written: said("range.squares")})
        return [said("range.within"), *amount, unit]

    def _fields(self) -> Iterator[Control]:
        """Those that play it when they are tapped."""
        blueprint, words = self.blueprint, self.blueprint.words
        fields = blueprint.of_kind(*ROLLED_KINDS)
        own = [field for field in fields if field.action == self.action.name]
        free = [field for field in fields if not field.action]
        sections = dict.fromkeys(field.section for field in free if field.section)
        options = (
            *group(
                said("taps.section"), (PickOption(s, words(s), {"at": "section"}) for s in sections)
            ),
            *group(said("taps.add"), (PickOption(f.name, words(f.label)) for f in free)),
            *group(
                said("remove"), (PickOption(f.name, words(f.label), {"do": "remove"}) for f in own)
            ),
        )
        shown = said("taps.these", labels=tuple(words(field.label) for field in own))
        if not 0 < len(own) <= MOST_NAMED:
            shown = said("fields", n=len(own)) if own else said("taps.none")
        edit = {"type": "libre.assign-action", "at": "field"}
        yield from (said("taps"), Pick(said("taps"), edit, None, shown, options, "value"))

    def _input(self, at: str, field: SimpleField) -> Iterator[Control]:
        words, start = self.blueprint.words, {"at": f"{at}.start"}
        kinds: dict[str, Words] = {kind: kind.label for kind in INPUT_KINDS}
        yield said("input.asks")
        yield Box(said("input.label"), {"at": f"{at}.label"}, words(field.label), "label")
        yield one_of(
            "input.kind", {"at": f"{at}.kind"}, field.kind, kinds, more=group("", [removal(at)])
        )
        for place, option in enumerate(field.options):
            here = f"{at}.options.{place}"
            added = PickOption(
                "add", said("input.option.add"), {"do": "add", "at": f"{at}.options"}
            )
            controls = (
                Box(said("input.option"), {"at": f"{here}.label"}, words(option.label), "label"),
                "=",
                Box(said("number"), {"at": f"{here}.value", "number": True}, str(option.value)),
                Pick(
                    said("input.option.menu"),
                    {},
                    None,
                    "",
                    group("", (added, removal(here))),
                    "menu",
                ),
            )
            yield Joined("number", controls)
        yield said("input.start")
        if field.kind is FieldKind.NUMBER:
            yield Box(said("input.start"), {**start, "number": True}, str(field.first_value))
            for key, bound in (("least", field.least), ("most", field.most)):
                title = said(f"input.{key}")
                yield from (
                    title,
                    Box(title, {"at": f"{at}.{key}"}, "" if bound is None else str(bound)),
                )
            return
        starts: dict[str, Words] = {str(each.value): words(each.label) for each in field.options}
        if field.kind is FieldKind.DIE:
            starts = {str(sides): f"d{sides}" for sides in DIE_SIZES}
        yield one_of("input.start", start, str(field.first_value), starts or worded("ticked", "01"))
