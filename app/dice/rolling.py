"""Rolls an expression and keeps every die, so that the total can be shown with its working."""

from dataclasses import dataclass

from app.dice.die import Chance
from app.dice.notation import Negative, Node, Pool, Sum


@dataclass(frozen=True, slots=True)
class Result:
    total: int
    working: str
    dice: tuple[tuple[int, int], ...] = ()
    """Each die as its number of sides and the face that came up."""


def roll(node: Node, chance: Chance) -> Result:
    match node:
        case Pool(count, sides):
            faces = [chance.below(sides) + 1 for _ in range(count)]
            return Result(sum(faces), str(faces), tuple((sides, face) for face in faces))
        case Negative(inner):
            result = roll(inner, chance)
            return Result(-result.total, f"−{result.working}", result.dice)
        case Sum(terms):
            results = [roll(term, chance) for term in terms]
            return Result(
                sum(result.total for result in results),
                " + ".join(result.working for result in results).replace("+ −", "− "),
                tuple(die for result in results for die in result.dice),
            )
    return Result(node, str(node))
