"""Bandages and potions, and the bleeding that goes on without them."""

from dataclasses import dataclass

from app.games.donjon.classes import card_of, require_usable
from app.games.donjon.dice import Formula, formula, throw
from app.games.donjon.gear import Kind
from app.games.donjon.ground import require_reach
from app.games.donjon.health import RULE, State, bleed, heal, is_bleeding, state_of
from app.games.donjon.profile import look_up
from app.games.donjon.turn import spend_action
from app.games.donjon.words import Condition
from app.rules.cards.using import use
from app.rules.command import Access, Action, Deed
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text


class Bandage(Deed):
    type = "donjon.bandage"

    target: Id

    def run(self, draft: Draft) -> None:
        one, patient = look_up(draft, self.character), look_up(draft, self.target)
        if not is_bleeding(patient):
            raise Conflict("donjon.not-bleeding", name=patient.name)
        spend_action(draft, one)
        require_reach(draft, one, patient, 0, RULE)
        set_condition(draft, patient.id, Condition.BANDAGED)
        told = Text("donjon.bandaged", name=one.name, target=patient.name)
        draft.note(told, rule=RULE, icon="heart")


class Bleed(Deed):
    """Outside a fight, the GM says when a turn has gone by."""

    type = "donjon.bleed"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        one = look_up(draft, self.character)
        if not is_bleeding(one):
            raise Conflict("donjon.not-bleeding", name=one.name)
        bleed(draft, one)


@dataclass(frozen=True, slots=True)
class Dose:
    name: Name
    target: Name
    healing: Formula


def take(play: Play, dose: Dose) -> None:
    if dose.healing:
        thrown = throw(play, "healing", dose.healing, dose.name)
        play.say(thrown.by(dose.name))
        play.at_end(heal, dose.target.character, thrown.total)


class Use(Action[Dose]):
    """Any card but a spell: on oneself, or on a `target` within its range."""

    type = "donjon.use"
    inputs = Dose
    rule = staticmethod(take)

    card: Id
    target: Id = ""

    def run(self, draft: Draft) -> Dose:
        one, target = look_up(draft, self.character), look_up(draft, self.target or self.character)
        held = card_of(one, self.card)
        if held.design.kind == Kind.SPELL or not draft.game.cards.is_usable(held.design):
            raise Invalid("invalid.choice", field="card")
        spend_action(draft, one, lying_down=held.design.kind == Kind.POTION and target is one)
        require_usable(draft, one, held)
        draft.require(state_of(target) is not State.DEAD, "donjon.dead", RULE, name=target.name)
        require_reach(draft, one, target, held.traits.range, RULE)
        use(draft, held.card, target.id, RULE if held.traits.healing else "")
        return Dose(one.name, target.name, formula(held.traits.healing))
