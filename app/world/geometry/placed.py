"""Who stands on a scene."""

from collections.abc import Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass

from app.world.caching.indexes import EditedCollection, IndexedCollection
from app.world.character import Character
from app.world.scene import Token


def by_character(tokens: Iterable[Token], characters: Mapping[str, Character]) -> dict[str, Token]:
    """An encounter's are not there yet."""
    return {
        one.id: token
        for token in tokens
        if (one := characters.get(token.character)) and not one.shelf
    }


@dataclass(eq=False)
class Placed(Mapping[str, Token]):
    """The same, found one at a time: a draft wants two of them between one edit and the next."""

    scene: str
    tokens: IndexedCollection[Token] | EditedCollection[Token]
    characters: Mapping[str, Character]
    _all: dict[str, Token] | None = None

    def __getitem__(self, character: str) -> Token:
        if self._all is not None:
            return self._all[character]
        own = self.tokens.where("character", character)
        here = (token for token in own if token.scene == self.scene)
        return by_character(here, self.characters)[character]

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed())

    def __len__(self) -> int:
        return len(self._listed())

    def values(self) -> ValuesView[Token]:
        return self._listed().values()

    def _listed(self) -> dict[str, Token]:
        if self._all is None:
            self._all = by_character(self.tokens.where("scene", self.scene), self.characters)
        return self._all
