"""The wording of what a fight asks: a defender's reaction, and what a fleeing party loses."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.combat.attack import Attack, Reaction
from app.games.ruines.rolls.values.contest import Outcome
from app.games.ruines.turn import manoeuvre_cost
from app.rules.odds import Odds
from app.world.text import Name, Percent, Text, Words, figures
from app.world.waiting.question import Option, Prompt, Share

ICONS = {"endure": "shield", "dodge": "dodge", "fight": "cross", "shoot": "bow"}


def how_to_react(attack: Attack, odds: dict[str, Odds | None]) -> Prompt:
    """`odds` are the attacker's, by reaction."""
    options = tuple(_option(attack, each, odds.get(each.id)) for each in attack.reactions)
    key = "ruines.react" if attack.is_melee else "ruines.react-to-shot"
    asked = Text(key, name=attack.attacker.name)
    return Prompt(attack.defender.character, asked, options, attack.title.rule)


def _option(attack: Attack, reaction: Reaction, odds: Odds | None) -> Option:
    id = reaction.id
    option = Option(id, Text(f"ruines.react.{id}"), costs=reaction.costs, icon=ICONS[id])
    if odds is None:
        return option
    hit, win = Percent(float(odds.of(Outcome.WIN))), Percent(float(odds.of(Outcome.LOSE)))
    chances = Text(f"ruines.react-hint.{id}", hit=hit, win=win)
    detail = figures(chances, [attack.attacker.name], Text("ruines.odds-unknown"))
    return replace(option, detail=detail, shares=tuple(_boxes(attack, reaction)))


def _boxes(attack: Attack, reaction: Reaction) -> Iterator[Share]:
    manoeuvre, numbers = manoeuvre_cost(attack.defender.character), attack.attacker.numbers
    if reaction.prediction:
        label = Text("ruines.react.predict", faces=tuple(map(str, reaction.prediction)))
        yield Share("predict", label, cost=manoeuvre)
    if reaction.can_aim:
        label = Text("ruines.react.weak-spot", roll=numbers.weak_spot, n=numbers.weak_spot_damage)
        yield Share("weak-spot", label, cost=manoeuvre)
    if reaction.has_flaw:
        yield Share("flaw", Text("ruines.react.flaw"))


def tactical_option() -> Option:
    return Option("tactical", Text("ruines.tactical"), Text("ruines.tactical-hint"), icon="swap")


def what_is_left_behind(belongings: tuple[Share, ...]) -> Prompt:
    stay = Option("stay", Text("ruines.flee.stay"), icon="close")
    flee = Option(
        "flee", Text("ruines.flee.go"), Text("ruines.flee.hint"), icon="flag", shares=belongings
    )
    return Prompt("", Text("ruines.flee.ask"), (stay, flee), "ruines.flee")


def belonging(owner: Name, what: Words) -> Text:
    return Text("ruines.flee.item", name=owner, what=what)
