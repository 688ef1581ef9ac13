"""The wording of what Jumelé asks."""

from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt


def whom_to_twin(caster: str, names: dict[str, Name]) -> Prompt:
    targets = (Option(id, Text("plain", text=name), icon="aim") for id, name in names.items())
    nobody = Option("nobody", Text("ruines.twin.nobody"), icon="close")
    return Prompt(caster, Text("ruines.twin.ask"), (*targets, nobody), "ruines.magic-feats")
