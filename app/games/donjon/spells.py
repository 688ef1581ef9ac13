"""A spell is a card. It always goes off, and its target may resist with a check of Sagesse."""

from dataclasses import dataclass

from app.games.donjon.checks import Trial, attempt, trial
from app.games.donjon.classes import card_of, objection, require_usable, spend_memory
from app.games.donjon.dice import Formula, by_gm, counting, formula, throw, title
from app.games.donjon.gear import Held, Kind
from app.games.donjon.ground import require_reach
from app.games.donjon.health import RULE as HIT_POINTS
from app.games.donjon.health import State, half, heal, state_of, strike
from app.games.donjon.profile import Profile, crediting, look_up
from app.games.donjon.turn import spend_action
from app.games.donjon.words import Characteristic, Target
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down, inflict
from app.rules.play import Play, Verdict
from app.world.effect import Impact, Until
from app.world.entity import Amount, Id
from app.world.line import Style
from app.world.refusal import Invalid
from app.world.text import Name, Term, Text

RULE = "donjon.spell"


@dataclass(frozen=True, slots=True)
class Casting:
    name: Name
    hostile: bool
    target: Name
    spell: str
    damage: Formula
    power: tuple[Term, ...]
    healing: Formula
    care: tuple[Term, ...]
    impacts: tuple[Impact, ...]
    halved: bool
    resistance: Trial | None = None
    credit: Text | None = None


def cast(play: Play, it: Casting) -> None:
    play.say(title("donjon.title.cast", RULE, "wand", name=it.name, spell=it.spell, on=it.target))
    target, resisted = it.target.character, False
    if it.resistance:
        margin = attempt(play, it.resistance, "donjon.resist")
        resisted = margin >= 0
        play.conclude(Verdict("lose" if resisted else "win", -margin))
    if it.damage or it.healing:
        play.at_end(count_down, Until.ROLL, it.name.character)
    if it.damage and (it.halved or not resisted):
        damage = throw(play, "damage", it.damage, it.name, *it.power)
        play.say(damage.by(it.name, it.hostile, "donjon.damage"))
        if resisted:
            play.at_end(Draft.note, Text("donjon.resist.halved"), icon="shield")
        play.at_end(strike, target, half(damage.total) if resisted else damage.total)
    if it.healing and not resisted:
        healing = throw(play, "healing", it.healing, it.name, *it.care)
        play.say(healing.by(it.name, it.hostile))
        play.at_end(heal, target, healing.total, Style.VERDICT)
    for impact in () if resisted else it.impacts:
        play.at_end(inflict, target, impact, it.spell)
    if it.credit:
        play.at_end(Draft.note, it.credit, rule="donjon.bonuses", icon="book")


def power_of(caster: Profile) -> tuple[Term, ...]:
    bonus = caster.bonus(Characteristic.INTELLIGENCE)
    return counting(bonus, *caster.added_to(Target.SPELL_DAMAGE))


def castable(caster: Profile) -> list[Held]:
    """One copy of each spell, the oldest. The GM passes a forbidden one from the card itself."""
    by_name: dict[str, Held] = {}
    for held in caster.cards:
        if held.design.kind == Kind.SPELL and not objection(caster, held):
            by_name.setdefault(held.design.name, held)
    return list(by_name.values())


def resistance_of(target: Profile, count: int, modifier: int) -> Trial | None:
    """Nobody resists in a coma. The GM's modifier favours the caster."""
    if not (count and state_of(target).is_conscious):
        return None
    bonus = Term(Text("donjon.term.bonus"), target.bonus(Characteristic.SAGESSE).amount)
    more = bonus, *target.added_to(Target.RESISTANCE), by_gm(-modifier)
    return trial(target, Characteristic.SAGESSE, count, *more)


class Cast(Action[Casting]):
    """On the caster, unless there is a `target`."""

    type = "donjon.cast"
    gm_fields = ("modifier",)
    inputs = Casting
    rule = staticmethod(cast)

    card: Id
    target: Id = ""
    modifier: Amount = 0

    def run(self, draft: Draft) -> Casting:
        draft.reveal(self.character)
        one, target = look_up(draft, self.character), look_up(draft, self.target or self.character)
        held = card_of(one, self.card)
        if held.design.kind != Kind.SPELL:
            raise Invalid("invalid.choice", field="card")
        spend_action(draft, one)
        require_usable(draft, one, held)
        traits, alive = held.traits, state_of(target) is not State.DEAD
        draft.require(alive, "donjon.dead", HIT_POINTS, name=target.name)
        require_reach(draft, one, target, traits.range, RULE)
        spend_memory(draft, one, held)
        shown = draft.put(held.card.but(face_down=None))
        if not traits.permanent:
            discard(draft, shown, 1)
        harms = Characteristic.INTELLIGENCE, Target.SPELL_DAMAGE
        guards = (Characteristic.SAGESSE, Target.RESISTANCE) if traits.resist else ()
        uses = *(harms if traits.damage else ()), *[Target.HEALING] * bool(traits.healing)
        return Casting(
            name=one.name,
            hostile=not one.character.is_hero,
            target=target.name,
            spell=held.design.name,
            damage=formula(traits.damage),
            power=power_of(one),
            healing=formula(traits.healing),
            care=one.added_to(Target.HEALING),
            impacts=held.design.impacts,
            halved=traits.halved,
            resistance=resistance_of(target, traits.resist, self.modifier),
            credit=crediting(*one.our_tables(*uses), *target.our_tables(*guards)),
        )
