"""How a fight's buttons are worded."""

from app.rules.command import Command
from app.rules.proposal import Input, Proposal, Rank
from app.world.text import Text

RULE_OF = {
    "shoot": "ranged", "move": "initiative", "switch": "support", "pass-on": "analyse",
    "heroic-deed": "heroic", "extra-action": "tokens", "renew-heroic": "tokens",
    "improvement": "tokens", "merge": "adversaries",
    "ultimate": "adversaries", "break-free": "heroic", "reroll-initiative": "reroll",
}  # fmt: skip
"""The commands that are not named after their rule."""


def fight_button(command: Command, icon: str, rank: Rank = Rank.MINOR, *inputs: Input) -> Proposal:
    """Labelled by the message `aqua-somnia.do.<command>`."""
    name = command.type.removeprefix("aqua-somnia.")
    label, rule = Text(f"aqua-somnia.do.{name}"), f"aqua-somnia.{RULE_OF.get(name, name)}"
    return Proposal(command, label, rule, icon, rank, inputs=inputs)
