"""What a seat reads of the journal's lines, each of which has its own audience."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from app.referee.view.viewer import controls
from app.world.campaign import Campaign
from app.world.line import Audience, Line, Roll, is_heard
from app.world.seats.seat import Seat
from app.world.text import Name, Text, Veiled, with_parts


@dataclass(slots=True)
class LineFilter:
    campaign: Campaign
    seat: Seat
    whispers: bool
    unnamed: frozenset[str]

    def lines(self, lines: Iterable[Line]) -> list[Line]:
        """A line about hidden characters alone is dropped; in any other, they are "someone"."""
        heard = [line for line in lines if self.hears(line.audience)]
        if self.seat.is_gm:
            return heard
        secrets = [(line, [self._is_secret(name) for name in line.names]) for line in heard]
        return [
            self.masked(line) if any(secret) or line.has_veil else line
            for line, secret in secrets
            if not (secret and all(secret))
        ]

    def hears(self, audience: Audience) -> bool:
        return is_heard(audience, self.seat) if self.whispers else audience is None

    def masked(self, value: Any) -> Any:
        match value:
            case Name():
                return Text("someone") if self._is_secret(value) else value
            case Veiled(instead=instead):
                return self.masked(instead)
            case Roll(by=Name(veiled=True) as by):
                return Roll((), (), value.total, self.masked(by), value.hostile, label=value.label)
        return with_parts(value, self.masked)

    def _is_secret(self, name: Name) -> bool:
        if name.character in self.unnamed:
            return True
        return name.secret and not controls(self.campaign, self.seat, name.character)
