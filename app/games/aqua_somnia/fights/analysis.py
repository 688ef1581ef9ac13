"""Reading an enemy: by taking its blow, or from the sidelines."""

from dataclasses import dataclass, replace

from app.games.aqua_somnia import health
from app.games.aqua_somnia.abilities import GENERAL, abilities_of, has, trait_for
from app.games.aqua_somnia.fights.initiative import PassTurn, require_fighting, take_turn
from app.games.aqua_somnia.fights.melee import opponents_of
from app.games.aqua_somnia.fights.renewal import is_renewable, renew
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt, title
from app.games.aqua_somnia.turn import turn_of
from app.games.aqua_somnia.words import Condition, Knack, Listed
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.rules.play import Play
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.line import Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Text
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.analyse"


class Gift(Listed):
    """What analysis or encouragement brings."""

    HEROIC = "heroic"
    DIE = "die"


@dataclass(frozen=True, slots=True)
class Study:
    trial: Trial
    sidelines: bool
    renewable: bool
    saw_heroic: bool


def analyse(play: Play, study: Study) -> None:
    analyst = study.trial.hand.id
    play.say(study.trial.title)
    if not study.sidelines:
        play.at_once("blow", health.hurt, analyst, 1)
    told = Line(
        Text("aqua-somnia.analysis.watches", name=study.trial.hand.name), rule=RULE, icon="eye"
    )
    if attempt(play, replace(study.trial, title=told)):
        if study.sidelines:
            play.at_end(_keep_to_pass_on, analyst)
        else:
            for gift in _gifts(play, study):
                play.at_end(_give, analyst, gift)
    play.at_end(Draft.then, PassTurn())


class Analyse(Action[Study]):
    type = RULE
    open_to_outsiders = True
    gm_fields = ("difficulty",)
    inputs = Study
    rule = staticmethod(analyse)

    target: Id
    sidelines: bool = False
    difficulty: Difficulty = "passable"

    def run(self, draft: Draft) -> Study:
        one, target = draft.character(self.character), draft.character(self.target)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        require_fighting(draft, target)
        health.require_lucid(draft, one)
        campaign, name = draft.campaign, one.named
        onlooker = self.sidelines and not turn_of(campaign, one.id)
        (health.require_standing if onlooker else take_turn)(draft, one)
        if self.sidelines:
            draft.require(
                not opponents_of(campaign, one.id), "aqua-somnia.in-melee", RULE, name=name
            )
        else:
            draft.require(tile_of(one).pv > 1, "aqua-somnia.too-weak-to-learn", RULE, name=name)
        trait = trait_for(campaign, one, Knack.ANALYSE) or abilities_of(campaign, one)[GENERAL.id]
        told = title("aqua-somnia.title.analyse", RULE, "eye", name=name, target=target.named)
        trial, theirs = (
            Trial(told, trait_hand(draft, one, trait), self.difficulty),
            turn_of(campaign, target.id),
        )
        return Study(
            trial, self.sidelines, is_renewable(campaign, one.id), bool(theirs and theirs.heroic)
        )


class PassOn(Deed):
    """An analyst who has joined the fight keeps its findings, or spends an action to share them."""

    type = "aqua-somnia.pass-on"

    target: Id
    gift: Gift = Gift.DIE

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        if not has(draft.campaign, one.id, Condition.INTELLIGENCE):
            raise Conflict("aqua-somnia.no-analysis", name=one.named)
        if target.side is not one.side:
            raise Invalid("invalid.choice", field="target")
        require_fighting(draft, target)
        (health.require_standing if target.id == one.id else take_turn)(draft, one)
        require_use_for(draft, target, self.gift)
        lift(draft, one.id, Condition.INTELLIGENCE)
        _give(draft, target.id, self.gift)
        draft.then(PassTurn())


def require_use_for(draft: Draft, one: Character, gift: Gift) -> None:
    useful = gift is Gift.DIE or is_renewable(draft.campaign, one.id)
    draft.require(useful, "aqua-somnia.not-renewable", "aqua-somnia.heroic", name=one.named)


def _gifts(play: Play, study: Study) -> tuple[Gift, ...]:
    if not study.renewable:
        return (Gift.DIE,)
    if study.saw_heroic:
        return tuple(Gift)
    options = tuple(Option(gift.value, gift.label) for gift in Gift)
    prompt = Prompt(study.trial.hand.id, Text("aqua-somnia.analysis.ask"), options, RULE)
    return (Gift(str(play.ask("gift", prompt).value)),)


def _give(draft: Draft, character: str, gift: Gift) -> None:
    if gift is Gift.HEROIC:
        return renew(draft, character, RULE)
    held = condition_on(draft.campaign, character, Condition.INSIGHT)
    dice = held.stacks + 1 if held else 1
    set_condition(draft, character, Condition.INSIGHT, stacks=dice, until=Until.FIGHT)
    told = Text("aqua-somnia.analysis.die", name=draft.character(character).named)
    return draft.note(told, rule=RULE, icon="die")


def _keep_to_pass_on(draft: Draft, character: str) -> None:
    set_condition(draft, character, Condition.INTELLIGENCE, until=Until.FIGHT)
    told = Text("aqua-somnia.analysis.kept", name=draft.character(character).named)
    draft.note(told, rule=RULE, icon="eye")
