"""What is printed on a card, wherever it is shown."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from app.referee.view.seat_view import View
from app.rules.card_rules import measure
from app.rules.cards.money import worded
from app.rules.proposal import Choice
from app.rules.shared.impacts import describe
from app.rules.shared.saves import describe_save
from app.rules.status import Chip
from app.world.cards.card import BACK, Card, Design
from app.world.refusal import Invalid
from app.world.text import Text, Words

QUALITY_HUES = ("slate", "brown", "green", "violet")
KIND_HUES = ("blue", "rust", "green", "brown", "teal", "plum", "ochre", "indigo")


@dataclass(frozen=True, slots=True)
class Face:
    design: Design
    card: Card | None = None
    hue: str = "slate"
    kind: Words = ""
    quality: Words = ""
    stars: int = 0
    facts: tuple[Chip, ...] = ()
    price: Text | None = None

    @property
    def is_back(self) -> bool:
        return self.design is BACK

    @property
    def quantity(self) -> int:
        return self.card.quantity if self.card else 1


def face_of(view: View, design: Design, card: Card | None = None) -> Face:
    """Its colour is its quality's, or without one, its kind's."""
    if design is BACK:
        return Face(design, card)
    game, rules = view.game, view.game.cards
    kind, stars = _rank(game.cards.kinds, design.kind), _rank(rules.qualities, design.quality)
    if stars:
        hue = QUALITY_HUES[(stars * len(QUALITY_HUES) - 1) // len(rules.qualities)]
    else:
        hue = KIND_HUES[(kind - 1) % len(KIND_HUES)] if kind else "slate"
    price = rules.price(view.campaign, design)
    return Face(
        design,
        card,
        hue,
        kind=game.cards.kinds[kind - 1].label if kind else "",
        quality=rules.qualities[stars - 1].label if stars else design.quality,
        stars=stars,
        facts=(*rules.facts(view.campaign, design, card), *_common_facts(view, design)),
        price=worded(game, price) if price else None,
    )


def _rank(choices: Sequence[Choice], value: str) -> int:
    """From 1, and 0 for what is not among them."""
    return next((rank for rank, each in enumerate(choices, 1) if each.value == value), 0)


def _fact(words: Callable[[], Text], icon: str) -> Chip:
    """A card may outlive what its dice or its save name, or come from another campaign."""
    try:
        return Chip(words(), icon)
    except Invalid:
        return Chip(Text("card.outdated-effect"), icon)


def _common_facts(view: View, design: Design) -> Iterator[Chip]:
    targets = {each.value: each.label for each in view.game.effects.modifiable(view.campaign)}
    for modifier in design.modifiers:
        what = targets.get(modifier.target, "")
        yield Chip(Text("cards.modifier", what=what, n=modifier.amount), "")
    for impact in design.impacts:
        yield _fact(partial(describe, view.game, view.campaign, impact), "")
    if design.area:
        yield Chip(design.area.label, "aim")
    if design.save:
        yield _fact(partial(describe_save, view.game, view.campaign, design.save), "shield")
    if design.dice:
        yield Chip(view.game.dice.worded(view.campaign, design.dice), "die")
    if (light := design.light).reach:
        far = measure(light.reach)
        yield Chip(Text("torch.card.reach", n=round(light.reach), far=far), "torch")
        yield from [Chip(Text("torch.card.rounds", n=light.rounds), "")] if light.rounds else []
    if design.weight is not None:
        yield Chip(Text("cards.weighs", amount=measure(design.weight)), "")
    if design.volume is not None:
        yield Chip(Text("cards.takes-up", amount=measure(design.volume)), "")
