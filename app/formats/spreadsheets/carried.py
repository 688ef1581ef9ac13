"""A creature's cards, in two cells: a list such as "Sword | Potion ×3", and their details."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from app.cached import cached_property
from app.i18n.catalogues import LANGUAGES
from app.i18n.language import language
from app.referee.commands.cards.making import checked_design
from app.referee.commands.preparation.imports import MOST_HELD, CardDetails, Held, check_held
from app.referee.validation import validated
from app.referee.view.seat_view import View
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.entity import MAX_COUNT, Json, Model, Title
from app.world.refusal import Invalid
from app.world.user_input.search import folded

STACKS = (
    re.compile(r"(?P<name>.+?)(?: ?[×*]| [xX]) ?(?P<quantity>[0-9]{1,9})"),
    re.compile(r"(?P<quantity>[0-9]{1,9})(?: ?[×*] ?| ?[xX] | )(?P<name>.+)"),
)


class Detail(CardDetails):
    """Of the next card of that name in the list."""

    name: Title
    design: Json | None = None
    """Unless it is one that the game ships."""


class CardCells(Model):
    cards: tuple[str, ...] = Field(default=(), max_length=MOST_HELD)
    card_details: tuple[Detail, ...] = ()


class Carried:
    def __init__(self, view: View) -> None:
        self.game, self.campaign = view.game, view.campaign
        self._already_read: dict[str, tuple[Held, ...]] = {}

    def cells(self, one: Character) -> Json:
        held, details = self.campaign.held_by(one.id), list(self._details(one))
        told = {each["name"] for each in details if len(each) > 1}
        return {
            "cards": [stack(design.name, card.quantity) for card, design in held],
            "card_details": [each for each in details if each["name"] in told],
        }

    def read(self, body: Json, old: Character | None) -> tuple[Held, ...]:
        """Raises `Invalid`. Many creatures carry the same cards, which are read once."""
        given = {name: body[name] for name in CardCells.model_fields if name in body}
        had = [design for _, design in self.campaign.held_by(old.id)] if old else []
        key = repr((given, [design.id for design in had]))
        if key not in self._already_read:
            self._already_read[key] = tuple(self._read(validated(CardCells, given), had))
        return self._already_read[key]

    def _read(self, cells: CardCells, had: Sequence[Design]) -> Iterator[Held]:
        details: dict[str, deque[Detail]] = defaultdict(deque)
        for each in cells.card_details:
            details[each.name].append(each)
        for text in cells.cards:
            name, quantity = next(
                (each for each in _readings(text) if self._is_known(each[0], details)), (text, 1)
            )
            detail = details[name].popleft() if details.get(name) else Detail(name=name[:80])
            if quantity > MAX_COUNT:
                raise Invalid("spreadsheet.stack", field="cards", limit=MAX_COUNT)
            keeping = detail.model_dump(exclude={"name", "design"})
            held = Held(**keeping, design=self._design(detail, had), quantity=quantity)
            check_held(self.game, held, "card_details")
            yield held

    def _is_known(self, name: str, details: dict[str, deque[Detail]]) -> bool:
        return bool(details.get(name)) or folded(name) in self._by_name

    def _design(self, detail: Detail, had: Sequence[Design]) -> Design:
        """The campaign's own if it has the same, for a spreadsheet holds no picture."""
        library = self._library.get(detail.name, [])
        if detail.design is not None:
            design = self._described(detail.name, detail.design, (*had, *library))
        elif (named := self._by_name.get(folded(detail.name))) is not None:
            design = named
        else:
            raise Invalid("spreadsheet.no-such-card", field="cards", name=detail.name)
        same = (own for own in (*had, *library) if _is_same(own, design))
        return next(same, library[0] if library and design.listed else design)

    def _described(self, name: str, body: Json, own: Sequence[Design]) -> Design:
        old = next((design for design in own if design.name == name), None)
        try:
            return checked_design(self.game, self.campaign, {**body, "id": "", "name": name}, old)
        except Invalid as refusal:
            refusal.field = "card_details"
            raise

    def _details(self, one: Character) -> Iterator[Json]:
        """How each card differs from a new one of its name, handed over after those before it."""
        rules, held = self.game.cards, self.campaign.held_by(one.id)
        designs = {design.id: design for _, design in held}
        before: dict[str, Card] = {}
        for card, design in held:
            alone = replace(self.campaign, characters={one.id: one}, cards=before, designs=designs)
            is_moved = rules.spot_for(alone, one, design) != card.spot
            detail = Detail(
                name=design.name,
                design=None if self._is_shipped(design) else self._written(design),
                place=card.place if is_moved else None,
                slot=card.slot if is_moved and card.place is Place.EQUIPPED else "",
                face_down=bool(card.face_down),
                counters={} if card.counters == rules.counters(design) else card.counters,
                history=card.history,
            )
            yield detail.model_dump(mode="json", exclude_defaults=True)
            before = {**before, card.id: card}

    def _written(self, design: Design) -> Json:
        traits = self.game.cards.traits.model_validate(design.traits)
        short = design.but(traits=traits.model_dump(mode="json", exclude_defaults=True))
        return short.model_dump(
            mode="json", exclude={"id", "name", "picture"}, exclude_defaults=True
        )

    def _is_shipped(self, design: Design) -> bool:
        """Whether the game ships it, so that its name is enough in any campaign."""
        meant = (each.get(folded(design.name)) for each in (self._shipped, self._by_name))
        return all(each and _is_same(each, design) for each in meant)

    @cached_property
    def _by_name(self) -> dict[str, Design]:
        """Where designs share a name, the one in the campaign's library wins."""
        own = self.campaign.designs.values()
        listed = {folded(design.name): design for design in own if design.listed}
        return {folded(design.name): design for design in own} | self._shipped | listed

    @cached_property
    def _shipped(self) -> dict[str, Design]:
        ready = [self.game.library(language(code)) for code in LANGUAGES]
        carried = (card for each in ready for one in each.figures.values() for card in one.cards)
        shipped = (design for each in ready for design in each.designs.values())
        traits = self.game.cards.traits
        return {
            folded(design.name): design.but(traits=traits.model_validate(design.traits).to_json())
            for design in (*carried, *shipped)
        }

    @cached_property
    def _library(self) -> dict[str, list[Design]]:
        namesakes = defaultdict(list)
        for design in (each for each in self.campaign.designs.values() if each.listed):
            namesakes[design.name].append(design)
        return namesakes


def stack(name: str, quantity: int) -> str:
    return name if quantity == 1 else f"{name} ×{quantity}"


def _readings(text: str) -> Iterator[tuple[str, int]]:
    """First as a name, then as a name and a quantity: a card may be called "Arrows ×20"."""
    yield text, 1
    for found in filter(None, (each.fullmatch(text[:200]) for each in STACKS)):
        yield found["name"], int(found["quantity"])


def _is_same(one: Design, other: Design) -> bool:
    ignored = {"id": "", "picture": "", "listed": False}
    return vars(one) | ignored == vars(other) | ignored
