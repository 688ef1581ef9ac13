"""A card's moves as its drawer lists them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from app.cached import cached_property
from app.web.page.buttons import Button
from app.world.refusal import AgainstRule
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class MoveGroup:
    buttons: list[Button]
    title: Text | None = None
    folded: bool = False


@dataclass(frozen=True)
class Menu:
    tried: list[MoveGroup]

    @cached_property
    def obstacles(self) -> list[Text]:
        """The rules that bar several moves. Each is said once, in place of all those buttons."""
        refusals = (each.offer.refusal for group in self.tried for each in group.buttons)
        counts = Counter(each.text for each in refusals if isinstance(each, AgainstRule))
        return [text for text, count in counts.items() if count > 1]

    @property
    def groups(self) -> list[MoveGroup]:
        return self._only(lambda button: not self._is_barred(button))

    @property
    def barred(self) -> list[MoveGroup]:
        """The moves behind those obstacles that the seat may still insist on."""
        return self._only(lambda button: self._is_barred(button) and button.usable)

    def _only(self, wanted: Callable[[Button], bool]) -> list[MoveGroup]:
        groups = (replace(each, buttons=list(filter(wanted, each.buttons))) for each in self.tried)
        return [group for group in groups if group.buttons]

    def _is_barred(self, button: Button) -> bool:
        return button.offer.refusal is not None and button.offer.refusal.text in self.obstacles
