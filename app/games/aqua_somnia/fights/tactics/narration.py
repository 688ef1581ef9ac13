"""What the journal says of flights, feints, analyses and encouragements."""

from collections.abc import Iterable

from app.rules.book.labels import Labelled
from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt


def terrain(id: str) -> Text:
    return Text(f"aqua-somnia.terrain.{id}")


def runs(name: Name) -> Line:
    return note("aqua-somnia.ran", "aqua-somnia.initiative", "boot", name=name)


def flees(name: Name) -> Line:
    return title("aqua-somnia.title.flee", "aqua-somnia.flee", "boot", name=name)


def escapes(name: Name) -> Line:
    return note("fight.left", "aqua-somnia.flee", "boot", name=name)


def feints(name: Name, target: Name) -> Line:
    return title("aqua-somnia.title.feint", "aqua-somnia.feint", "mask", name=name, target=target)


def gains_an_action(name: Name) -> Line:
    return note("aqua-somnia.extra-action", "aqua-somnia.feint", "bolt", name=name)


def analyses(name: Name, target: Name) -> Line:
    return title(
        "aqua-somnia.title.analyse", "aqua-somnia.analyse", "eye", name=name, target=target
    )


def watches(name: Name) -> Line:
    return note("aqua-somnia.analysis.watches", "aqua-somnia.analyse", "eye", name=name)


def ask_reward(name: Name, gifts: Iterable[Labelled]) -> Prompt:
    options = tuple(Option(gift.value, gift.label) for gift in gifts)
    return Prompt(name.character, Text("aqua-somnia.analysis.ask"), options, "aqua-somnia.analyse")


def wins_a_die(name: Name) -> Line:
    return note("aqua-somnia.analysis.die", "aqua-somnia.analyse", "die", name=name)


def keeps_analysis(name: Name) -> Line:
    return note("aqua-somnia.analysis.kept", "aqua-somnia.analyse", "eye", name=name)


def encourages(name: Name, champion: Name, gift: str) -> Line:
    return note(
        f"aqua-somnia.encourages.{gift}",
        "aqua-somnia.encourage",
        "heart",
        name=name,
        target=champion,
    )


def champion(name: Name) -> Line:
    return note("aqua-somnia.champion", "aqua-somnia.encourage", "crown", name=name)
