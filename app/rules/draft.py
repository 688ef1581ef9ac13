"""The working copy that a command writes to. Nothing in it counts until it is committed."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, TypeVar

from app.dice.die import Chance
from app.rules.narration import wording
from app.rules.protocols import SomeCommand, SomeGame
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.entity import MAX_COUNT, Entity, parsed
from app.world.journal.change import value_at, with_value
from app.world.journal.entry import History, Kind
from app.world.line import GM, Audience, Line
from app.world.refusal import AgainstRule, Conflict, Missing
from app.world.seats.seat import Seat
from app.world.text import Param, Text, Translate, untranslated
from app.world.waiting.question import Answer, Cost

E = TypeVar("E", bound=Entity)
T = TypeVar("T")


class Draft:
    """The campaign as the command leaves it, and what its journal entry will say."""

    def __init__(
        self,
        campaign: Campaign,
        game: SomeGame,
        seat: Seat,
        chance: Chance,
        history: History = tuple,
    ) -> None:
        self.campaign = self.before = campaign
        """`before` stays as the command found it."""
        self.game = game
        self.seat = seat
        self.chance = chance
        self.history = history
        self.translate: Translate = untranslated
        """Into the sender's language, for the names of what comes out of the library."""
        self.command_types: Mapping[str, type[Any]] = {}
        """The shared commands and the game's, by type, to read a stored one back."""
        self.seq = self.action = campaign.seq + 1
        self.kind = Kind.SEAT
        self.undoes: tuple[int, ...] = ()
        self.answers: dict[str, Answer] = {}
        self.as_of: dict[str, int] = {}
        self.audience: Audience = None
        """Narrows every line that has no audience of its own."""
        self.override = False
        self.revealing = False
        self.has_thrown = False
        """A rule has thrown a die, whether or not a line shows it."""
        self.takes_defaults = False
        """No question is asked: a player would notice that the table waits for someone unseen."""
        self.lines: list[Line] = []
        self.paid: list[Cost] = []
        self.next: list[SomeCommand] = []
        self.last_step: Campaign | None = None
        """As the chapters' `after_step` last found it."""
        self._ids = 0
        self._sheet_version = game.sheets.version

    def new_id(self) -> str:
        """Ids sort in the order of their creation."""
        self._ids += 1
        # Short, since pushes are full of them. Only an import makes thousands at once.
        rank = f"{self._ids:03x}" if self._ids < 0xFFF else f"fff{self._ids:05x}"
        return f"{self.seq:06x}{rank}{self.chance.salt()}"

    def scratch(self) -> "Draft":
        """A copy, to learn whether something would be refused."""
        other = copy(self)
        other.lines, other.paid, other.next = [], [], []
        return other

    def find(self, entities: Mapping[str, T], id: str) -> T:
        """Raises `Missing` for an id that is not, or no longer, in the collection."""
        if id not in entities:
            raise Missing("not-found")
        return entities[id]

    def character(self, id: str) -> Character:
        return self.find(self.campaign.characters, id)

    def put(self, entity: E) -> E:
        if self._sheet_version > 1:
            entity = self._with_version(entity)
        self.campaign = self.campaign.edited({(entity.collection, entity.id): entity})
        return entity

    def put_all(self, entities: Iterable[Entity]) -> None:
        if self._sheet_version > 1:
            entities = map(self._with_version, entities)
        self.campaign = self.campaign.edited({(e.collection, e.id): e for e in entities})

    def remove(self, *entities: Entity) -> None:
        self.campaign = self.campaign.edited({(e.collection, e.id): None for e in entities})

    @property
    def touched(self) -> list[Character] | None:
        """Those whom something has happened to since the `last_step`. None for anyone.

        An action can have as many steps as there are fighters, and `after_step` runs after each.
        """
        ids = self.campaign.touched_since(self.last_step) if self.last_step else None
        known = map(self.campaign.characters.get, sorted(ids or ()))
        return None if ids is None else [one for one in known if one and not one.shelf]

    @property
    def touched_or_all(self) -> list[Character]:
        """The same, or else the whole cast."""
        return self.campaign.cast if (touched := self.touched) is None else touched

    def write_sheet(self, character: str, /, **fields: object) -> Character:
        one = self.character(character)
        sheet = parsed(self.game.sheet(one.side), one.sheet)
        return self.put(one.but(sheet=sheet.but(**fields).to_json()))

    def reveal(self, character: str) -> None:
        if (shown := self.character(character)).hidden:
            shown = self.put(shown.but(hidden=False))
            self.note(Text("character.revealed", name=shown.named), icon="eye")
            self.revealing = True

    def say(self, line: Line) -> None:
        self.lines.append(line)

    def note(self, text: Text, *, rule: str = "", icon: str = "", secret: bool = False) -> None:
        self.say(Line(text, rule=rule, icon=icon, audience=(GM,) if secret else None))

    def require(self, allowed: object, code: str, rule: str, /, **params: Param) -> None:
        """Raises `AgainstRule` unless the rule allows it, or the GM does, on the record."""
        if allowed:
            return
        if not self.override:
            raise AgainstRule(code, rule, **params)  # Unnamed, or it and this frame make a cycle.
        reason = AgainstRule(code, rule, **params).text
        passed = Text(wording(self.game, "journal.overridden"), reason=reason)
        self.note(passed, rule=rule, icon="key")

    def then(self, *commands: SomeCommand) -> None:
        """Sets off more steps of the same action. Each starts from the state it then finds."""
        self.next += (command.but(override=self.override) for command in commands)

    def pay(self, *costs: Cost) -> None:
        """Raises `Conflict` if the campaign, as it is now, cannot cover a cost."""
        before = self.campaign
        for cost in costs:
            if self._is_discarded(cost) or not self._charge(cost):
                self.campaign = before
                raise Conflict("cannot-pay", unit=cost.unit)
        self.paid += costs

    def refund(self, *costs: Cost) -> None:
        for cost in costs:
            self._charge(replace(cost, amount=-cost.amount))

    def _with_version(self, entity: E) -> E:
        """Whatever sheet a command writes is of the game's latest shape."""
        if isinstance(entity, Character):
            return entity.but(sheet_version=self._sheet_version)
        return entity

    def _is_discarded(self, cost: Cost) -> bool:
        card = self.campaign.cards.get(cost.id)
        return card is not None and card.place is Place.DISCARD

    def _charge(self, cost: Cost) -> bool:
        entity = self.campaign.collection(cost.collection).get(cost.id)
        field, within = cost.path[0], cost.path[1:]
        body = getattr(entity, field, None)
        before = value_at(body, within)
        if entity is None or not isinstance(before, int):
            return False
        after = before - cost.amount if cost.limit is None else before + cost.amount
        if after < 0 or (cost.limit is not None and after > cost.limit):
            return False
        after = min(after, max(before, cost.ceiling or MAX_COUNT))
        self.put(entity.but(**{field: with_value(body, within, after)}))
        return True
