"""Dice that a test controls."""

import random


class LoadedDice:
    """Shows the faces that it was loaded with, in order, then rolls from a fixed seed."""

    def __init__(self, seed: int = 0) -> None:
        self.faces: list[int] = []
        self._random = random.Random(seed)

    def load(self, *faces: int) -> None:
        self.faces += faces

    def below(self, size: int) -> int:
        return self.faces.pop(0) - 1 if self.faces else self._random.randrange(size)

    def salt(self) -> str:
        return f"{self._random.getrandbits(24):06x}"
