"""A spell that has taken on its first target goes on to the others."""

from dataclasses import dataclass

from app.games.ruines.attempt import Attempt, attempt
from app.games.ruines.chances.settle import settle
from app.games.ruines.conditions import is_down
from app.games.ruines.contest import Bar, Contest, Outcome, throw
from app.games.ruines.magic.aim import second_targets
from app.games.ruines.magic.incantation import Incantation
from app.games.ruines.magic.resonance import RULE
from app.games.ruines.magic.workings import take_effect
from app.games.ruines.skills import Skill
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import Id, Model
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt


class Wave(Model):
    """A spell that has been cast, and what it takes to resist it."""

    spoken: Incantation
    total: int
    against: Skill | None = None


@dataclass(frozen=True, slots=True)
class Exposure:
    wave: Wave
    target: Name
    resistance: Attempt | None = None


def reach(play: Play, exposure: Exposure) -> None:
    wave, name = exposure.wave, exposure.target
    if exposure.resistance:
        play.say(Line(Text("ruines.resists-too", name=name), rule="ruines.spell", icon="shield"))
        label = Text("ruines.spell-total", n=wave.total)
        bar = Bar(wave.total, label, "ruines.spell", must_exceed=True)
        contest = settle(play, Contest(throw(play, "resist", exposure.resistance), bar), "resist")
        if contest.outcome(contest.actor) is Outcome.WIN:
            return
    play.at_end(take_effect, wave.spoken, name.character)


class Spread(Action[Exposure]):
    type = "ruines.spread"
    access = Access.REFEREE
    inputs = Exposure
    rule = staticmethod(reach)

    wave: Wave
    target: Id

    def run(self, draft: Draft) -> Exposure:
        target, skill = draft.character(self.target), self.wave.against
        if skill is None or is_down(draft.campaign, target):
            return Exposure(self.wave, target.named)
        return Exposure(self.wave, target.named, attempt(draft.campaign, target, skill, free=True))


@dataclass(frozen=True, slots=True)
class Twinning:
    caster: str
    wave: Wave
    candidates: tuple[Name, ...]


def twin(play: Play, twinning: Twinning) -> None:
    # By place and not by id, which becomes a secret if its character is hidden meanwhile.
    names = {f"target.{place}": name for place, name in enumerate(twinning.candidates, 1)}
    targets = (Option(id, Text("plain", text=name), icon="aim") for id, name in names.items())
    nobody = Option("nobody", Text("ruines.twin.nobody"), icon="close")
    prompt = Prompt(twinning.caster, Text("ruines.twin.ask"), (*targets, nobody), RULE)
    if chosen := names.get(str(play.ask("twin", prompt).value)):
        spread = Spread(character=twinning.caster, wave=twinning.wave, target=chosen.character)
        play.at_end(Draft.then, spread)


class Twin(Action[Twinning]):
    """Jumelé: the caster is asked for one more target."""

    type = "ruines.twin"
    access = Access.REFEREE
    inputs = Twinning
    rule = staticmethod(twin)

    wave: Wave
    reached: tuple[Id, ...]

    def run(self, draft: Draft) -> Twinning:
        spoken, caster = self.wave.spoken, draft.character(self.character)
        candidates = second_targets(draft.campaign, caster, spoken, self.reached)
        return Twinning(caster.id, self.wave, tuple(one.named for one in candidates))
