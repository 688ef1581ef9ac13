"""What keeps the fallen from fading: their own grit, a token, or a friend who holds the body."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import GENERAL, UNTRAINED, Ability, has, trait_for, traits_of
from app.games.aqua_somnia.asking import agrees
from app.games.aqua_somnia.coins import TOKEN
from app.games.aqua_somnia.dice import D3
from app.games.aqua_somnia.falling.countdown import fade
from app.games.aqua_somnia.falling.fall import RULE, Fallen, can_fade
from app.games.aqua_somnia.hands import reroll_means, trait_hand
from app.games.aqua_somnia.health import is_down, mend
from app.games.aqua_somnia.plain_dice import roll_plain
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action, turn_of
from app.games.aqua_somnia.words import Condition, Knack
from app.rules.cards.money import cost_of
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.line import Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text, Words
from app.world.waiting.question import Cost


def get_up(play: Play, trial: Trial) -> None:
    if attempt(play, trial):
        play.at_end(mend, trial.hand.id, 1)
    else:
        play.at_end(_stay_down, trial.hand.id)


class GetUp(Action[Trial]):
    """One try a turn: the action in a fight, and outside one, a turn of the countdown.

    `using` names a trait that fits, other than one that is known to be good for it.
    """

    type = "aqua-somnia.get-up"
    inputs = Trial
    rule = staticmethod(get_up)

    using: Id = ""

    def run(self, draft: Draft) -> Trial:
        one = _lying_here(draft, self.character)
        abilities = {each.id: each for each in traits_of(draft.campaign, one)}
        ability = abilities.get(self.using) if self.using else grit_of(draft.campaign, one)
        if ability is None:
            raise Invalid("invalid.choice", field="using")
        is_held = has(draft.campaign, one.id, Condition.HELD)
        draft.require(not is_held, "aqua-somnia.held", RULE, name=one.named)
        if turn := turn_of(draft.campaign, one.id):
            draft.require(turn.actions, "aqua-somnia.no-action", RULE, name=one.named)
            path, unit = ("states", one.id, "actions"), Text("aqua-somnia.unit.action")
            draft.pay(Cost("fights", "fight", path, min(1, turn.actions), unit))
        told = title("aqua-somnia.title.get-up", RULE, "up", name=one.named)
        return Trial(told, trait_hand(draft, one, ability), "passable")


def grit_of(campaign: Campaign, one: Character) -> Ability:
    """For want of a trait to endure with, green in a fight and yellow outside one."""
    untaught = GENERAL if turn_of(campaign, one.id) else UNTRAINED
    return trait_for(campaign, one, Knack.ENDURE) or untaught


def rally(play: Play, fallen: Fallen) -> None:
    play.say(title("aqua-somnia.title.rally", RULE, "star", name=fallen.name))
    pv = roll_plain(play, "rally", D3, Text("aqua-somnia.pv-regained"), fallen.roller, RULE)
    play.at_end(mend, fallen.name.character, pv)


class Rally(Action[Fallen]):
    type = "aqua-somnia.rally"
    inputs = Fallen
    rule = staticmethod(rally)

    def run(self, draft: Draft) -> Fallen:
        one = _lying_here(draft, self.character)
        draft.pay(cost_of(one.id, TOKEN))
        return Fallen(one.named, reroll_means(draft.campaign, one))


@dataclass(frozen=True, slots=True)
class Holding:
    helper: Name
    body: Name
    means: Words
    allowed: bool


def hold_body(play: Play, it: Holding) -> None:
    told = Text("aqua-somnia.hold.tried", name=it.helper, target=it.body, what=it.means)
    play.say(Line(told, rule=RULE, icon="lock"))
    question = Text("aqua-somnia.hold.ask", target=it.body, what=it.means)
    holds = it.allowed or agrees(play, "hold", "", question, RULE)
    key = "aqua-somnia.hold.done" if holds else "aqua-somnia.hold.failed"
    play.say(Line(Text(key, target=it.body), rule=RULE, icon="lock"))
    if holds:
        play.at_end(set_condition, it.body.character, Condition.HELD)


class HoldBody(Action[Holding]):
    """With an object, a potion or a spell. The GM says whether it works."""

    type = "aqua-somnia.hold-body"
    inputs = Holding
    rule = staticmethod(hold_body)

    target: Id
    what: Label = ""

    def run(self, draft: Draft) -> Holding:
        one, body = draft.character(self.character), _lying_here(draft, self.target)
        spend_action(draft, one)
        means = self.what or Text("aqua-somnia.hold.somehow")
        return Holding(one.named, body.named, means, draft.seat.is_gm)


def _lying_here(draft: Draft, character: str) -> Character:
    one = draft.character(character)
    if not (can_fade(one) and is_down(draft.campaign, one)):
        raise Conflict("aqua-somnia.not-fallen", name=one.named)
    is_gone = has(draft.campaign, one.id, Condition.ETHEREAL)
    draft.require(not is_gone, "aqua-somnia.ethereal", RULE, name=one.named)
    return one


def _stay_down(draft: Draft, character: str) -> None:
    if not turn_of(draft.campaign, character):
        fade(draft, character)
