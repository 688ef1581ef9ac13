"""Each step of an action as a card: a sentence, its bands, and a note under them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from app.games.libre.blueprint.actions import (
    TARGET,
    ChangeStep,
    MarkStep,
    OfferStep,
    OwnAction,
    RollStep,
    Step,
    Targets,
)
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import Reminder
from app.games.libre.builder.amounts import amount_of, is_taken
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
from app.games.libre.builder.sentences.faces import face_picks
from app.games.libre.builder.sentences.formula import FormulaPicks
from app.games.libre.builder.sentences.prices import price_picks
from app.games.libre.builder.sentences.scope import BAND_ICONS, Scope, look_of
from app.games.libre.formulas.faces import ALL
from app.world.effect import Until
from app.world.text import Term, Words

WHO = ("actor", "target")


@dataclass(frozen=True, slots=True)
class StepCard:
    step: Step
    at: str
    sentence: Sentence
    note: Sentence
    bands: list[Sentence] = field(default_factory=list)


def step_cards(blueprint: Blueprint, action: OwnAction, boxed: str = "") -> list[StepCard]:
    """`boxed` is the place of the step, such as `steps.2`, whose formulas are all in boxes."""
    return [
        _StepWriter(Scope(blueprint, action, place), step, at, at == boxed).card()
        for place, step in enumerate(action.steps)
        if (at := f"steps.{place}")
    ]


@dataclass(frozen=True, slots=True)
class _StepWriter:
    scope: Scope
    step: Step
    at: str
    as_boxes: bool

    def card(self) -> StepCard:
        step, bands = self.step, []
        if isinstance(step, RollStep):
            sentence, note = self._roll(step)
            bands = [list(self._band(step, rank)) for rank in range(len(step.bands))]
        elif isinstance(step, OfferStep):
            sentence, note = self._offer(step)
        elif isinstance(step, ChangeStep):
            sentence, note = self._change(step)
        else:
            assert isinstance(step, MarkStep)
            sentence, note = self._mark(step)
        return StepCard(step, self.at, [*self._when(), *sentence], note, bands)

    def _formula(self, key: str, may_roll: bool = True) -> FormulaPicks:
        return FormulaPicks(self.scope, f"{self.at}.{key}", self.as_boxes, may_roll)

    def _pick(self, key: str, value: str, labels: dict[str, Words], look: str = "") -> Pick:
        return one_of(f"step.{key}", {"at": f"{self.at}.{key}"}, value, labels, look)

    def _when(self) -> Iterator[Control]:
        step = self.step
        if self.scope.action.target is Targets.MANY:
            yield self._pick("each", str(step.each).lower(), worded("each", ("false", "true")))
        if step.only_if or self.as_boxes or not isinstance(step, RollStep):  # Or by its menu.
            yield from self._formula("if", may_roll=False).test(step.only_if)

    def _roll(self, step: RollStep) -> tuple[Sentence, Sentence]:
        verb = "roll.by" if self.scope.has_dice(step.dice) else "roll.plain"
        who = self._pick("who", step.who, worded(verb, WHO), "plain")
        label = self.scope.blueprint.words(step.label)
        named = Box(said("roll.label"), {"at": f"{self.at}.label"}, label, "label")
        return [who, *self._formula("dice").amount(step.dice)], [said("roll.named"), named]

    def _band(self, step: RollStep, rank: int) -> Iterator[Control]:
        band, at, last = step.bands[rank], f"{self.at}.bands.{rank}", len(step.bands) - 1
        label, look = self.scope.blueprint.words(band.label), look_of(step, band)
        ways = ["up"] * (0 < rank < last) + ["down"] * (rank < last - 1)
        options = (
            *(PickOption(*pair) for pair in worded("success", ("true", "false")).items()),
            *(PickOption(way, said(way), {"do": way, "at": at}) for way in ways),
            removal(at),
        )
        counts, title = str(step.succeeds(band)).lower(), said("band.menu", band=label)
        menu = Pick(title, {"at": f"{at}.success"}, counts, "", group("", options), "menu")
        named = Box(said("band.label"), {"at": f"{at}.label"}, label, "label")
        yield Joined(f"band {look}", (named, menu), BAND_ICONS[look])
        if rank == last:
            yield said("band.last")
        else:
            scope = replace(self.scope, own_roll=step)
            yield from FormulaPicks(scope, f"{at}.when", self.as_boxes).test(band.when)

    def _offer(self, step: OfferStep) -> tuple[Sentence, Sentence]:
        scope = self.scope
        how = "add" if step.add else ALL if step.reroll.lower() == ALL else "faces"
        sentence: Sentence = [
            self._pick("who", step.who, worded("offer.to", WHO), "plain"),
            self._pick("how", how, worded("offer.how", (ALL, "faces", "add"))),
        ]
        if how == "faces":
            sentence += face_picks(f"{self.at}.reroll", step.reroll, self.as_boxes)
        elif how == "add":
            sentence += self._formula("add").amount(step.add)
        earlier = (each for each in scope.action.steps[: scope.place] if isinstance(each, RollStep))
        if len(rolls := {each.roll: scope.blueprint.words(each.label) for each in earlier}) > 1:
            sentence += said("offer.on"), self._pick("offer", step.offer, rolls)
        sentence += (
            said("offer.for"),
            *price_picks(scope, f"{self.at}.cost", step.cost, self.as_boxes),
        )
        if scope.place and isinstance(above := scope.action.steps[scope.place - 1], OfferStep):
            alternates = str(bool(step.group) and step.group == above.group).lower()
            ways = worded("offer.alternates", ("false", "true"))
            sentence.append(self._pick("alternates", alternates, ways))
        label = scope.blueprint.words(step.label)
        named = Box(said("offer.label"), {"at": f"{self.at}.label"}, label, "label optional")
        times = Box(
            said("offer.times"), {"at": f"{self.at}.times", "number": True}, str(step.times)
        )
        note: Sentence = [said("offer.note"), times, said(f"offer.note.{how}", n=step.times)]
        return sentence, [*note, named]

    def _change(self, step: ChangeStep) -> tuple[Sentence, Sentence]:
        blueprint, way = self.scope.blueprint, "take" if is_taken(step.by) else "give"
        own = {name: blueprint.label_of(name) for name in blueprint.gauges}
        gauges = own | {TARGET + name: said("of-target", label=own[name]) for name in own}
        gauge, look = (
            TARGET * step.is_on_target + step.gauge,
            "value" + " theirs" * step.is_on_target,
        )
        sentence = [
            self._pick("way", way, worded("change", ("take", "give"))),
            *self._formula("amount").amount(amount_of(step.by)),
            said(f"change.{way}.gauge"),
            self._pick("change", gauge, gauges, look),
        ]
        note: Sentence = [said(f"change.{way}.note", gauge=own[step.gauge])]
        return sentence, note + [said("change.excess")] * bool(step.excess)

    def _mark(self, step: MarkStep) -> tuple[Sentence, Sentence]:
        blueprint, lifts = self.scope.blueprint, str(step.lift).lower()
        labels = {each.name: blueprint.words(each.label) for each in blueprint.conditions}
        labels |= {each.value: each.label for each in Reminder if each not in labels}
        own = blueprint.conditions_by_name.get(step.mark)
        sentence: Sentence = [
            self._pick("lift", lifts, worded("mark.lift", ("false", "true")), "plain"),
            self._pick(
                "who", step.who, worded("who", WHO), "value" + " theirs" * step.is_on_target
            ),
            *([said("mark.lift.of")] if step.lift else ()),
            replace(self._pick("mark", step.mark, labels), icon=own.icon if own else ""),
        ]
        if step.lift:
            return sentence, []
        sentence += self._duration(step)
        modifiers = own.modifiers.items() if own else ()
        terms = (Term(blueprint.modifiable.get(n, said("mark.rolls")), by) for n, by in modifiers)
        effects: Sentence = [said("mark.effect", term=term) for term in terms]
        return sentence, [*effects, said("mark.note")]

    def _duration(self, step: MarkStep) -> Sentence:
        lasts, is_plain = {"at": f"{self.at}.lasts"}, step.lasts.isdecimal() and not self.as_boxes
        many = int(step.lasts) if is_plain else 2
        units = {until: said(f"until.{until or 'none'}", n=many) for until in ("", *Until)}
        unit = self._pick("until", step.until or "", dict(units))
        if not is_plain:
            amount = (
                [said("mark.for"), *self._formula("lasts").amount(step.lasts)] if step.lasts else []
            )
            return [*amount, unit]
        rolled = group("", [PickOption("1d4", said("until.rolled"), lasts)])
        number = Box(said("number"), {**lasts, "number": True}, step.lasts)
        return [
            said("mark.for"),
            Joined("number", (number, replace(unit, groups=unit.groups + rolled))),
        ]
