"""The wording of what a failed revival asks."""

from collections.abc import Iterable

from app.games.ruines.sheet import sheet_cost
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt


def give_destiny(
    donor: Name, patient: Name, missing: int, amounts: Iterable[int], is_last_hope: bool
) -> Prompt:
    whose = "own" if donor == patient else "other"
    gifts = (
        Option(
            f"give.{points}",
            Text(f"ruines.plea.give-{whose}", n=points),
            Text("ruines.plea.short", n=missing - points)
            if points < missing
            else Text("ruines.comes-round", name=patient),
            (sheet_cost(donor.character, "destiny", points),),
            "star",
        )
        for points in amounts
    )
    death = Text("ruines.plea.death", name=patient) if is_last_hope else None
    refusal = Option("refuse", Text(f"ruines.plea.refuse-{whose}"), death, icon="skull")
    asked = Text("ruines.plea", name=patient, n=missing)
    return Prompt(donor.character, asked, (*gifts, refusal), "ruines.revive")
