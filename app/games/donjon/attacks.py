"""An attack: a d20 against the TACO row, then the weapon's dice."""

from dataclasses import dataclass

from app.games.donjon.classes import card_of, require_usable
from app.games.donjon.criticals import fumble, perfect_blow
from app.games.donjon.dice import Formula, by_gm, counting, dice, throw, title
from app.games.donjon.gear import Kind
from app.games.donjon.gifts import Knack
from app.games.donjon.ground import require_reach
from app.games.donjon.health import RULE as HIT_POINTS
from app.games.donjon.health import state_of, strike
from app.games.donjon.profile import TACO, Profile, crediting, less, look_up
from app.games.donjon.tables.fights import FUMBLES, PERFECT_BLOWS
from app.games.donjon.tables.rolling import Lot, cast_lot, lot_on, mishap, mishaps
from app.games.donjon.turn import is_able, spend_action
from app.games.donjon.weapons import UNNAMED, Weapon, weapons_of, wielding
from app.games.donjon.words import Characteristic, Target
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.play import Play, Verdict
from app.world.effect import Until
from app.world.entity import Amount, Id
from app.world.line import Line, Style
from app.world.refusal import Invalid
from app.world.text import Name, Term, Text, Words, figures, total

RULE = "donjon.to-hit"
D20 = dice(1, 20)


@dataclass(frozen=True, slots=True)
class Blow:
    name: Name
    hostile: bool
    target: Name
    weapon: Words
    needed: tuple[Term, ...]
    dice: Formula
    bonuses: tuple[Term, ...]
    perfect: Lot
    mishaps: tuple[Term, ...]
    fumble: Lot | None = None
    """None for the thief who has mastered it."""
    credit: Text | None = None


def attack(play: Play, blow: Blow) -> None:
    names = blow.name, blow.target
    key = "donjon.title.attack.plain" if blow.weapon == UNNAMED else "donjon.title.attack"
    play.say(title(key, RULE, "cross", name=blow.name, target=blow.target, weapon=blow.weapon))
    d20 = throw(play, "d20", D20, blow.name)
    play.say(d20.by(blow.name, blow.hostile))
    play.at_end(count_down, Until.ROLL, blow.name.character)
    needed = *blow.needed, *less(*mishap(play, "d20", d20, blow.name, blow.mishaps))
    margin = d20.total - total(needed)
    perfect, fumbling = d20.total == 20, blow.fumble if d20.total == 1 else None
    hits = perfect or (margin >= 0 and not fumbling)
    play.conclude(Verdict("win" if hits else "lose", margin))

    outcome = "perfect" if perfect else "fumble" if fumbling else "hit" if hits else "miss"
    working = figures(Text("donjon.needed", n=total(needed), terms=needed), names)
    shown = None if perfect or fumbling or any(name.veiled for name in names) else margin
    said = Text(f"donjon.attack.{outcome}")
    play.say(Line(said, Style.VERDICT, working, "donjon.armour-class", margin=shown))
    if fumbling:
        play.at_end(fumble, blow.name.character, cast_lot(play, "critical", fumbling))
    elif hits:
        _land(play, blow, perfect)
    if blow.credit:
        play.at_end(Draft.note, blow.credit, rule="donjon.bonuses", icon="book")


def _land(play: Play, blow: Blow, perfect: bool) -> None:
    damage, victim = throw(play, "damage", blow.dice, blow.name, *blow.bonuses), blow.target
    play.say(damage.by(blow.name, blow.hostile, "donjon.damage"))
    if perfect:
        lot = cast_lot(play, "critical", blow.perfect)
        play.at_end(perfect_blow, victim.character, max(0, damage.total), lot)
    else:
        play.at_end(strike, victim.character, damage.total)


def needed_against(one: Profile, target: Profile, modifier: int = 0) -> tuple[Term, ...]:
    armour = Term(Text("donjon.term.armour"), total(target.armour(not is_able(target))))
    return Term("", TACO), *less(armour, *counting(*one.aim, by_gm(modifier)))


class Attack(Action[Blow]):
    """Without a `weapon` card: with a fist, or with what an adversary's sheet names."""

    type = "donjon.attack"
    gm_fields = ("modifier",)
    inputs = Blow
    rule = staticmethod(attack)

    target: Id
    weapon: Id = ""
    modifier: Amount = 0

    def run(self, draft: Draft) -> Blow:
        if self.target == self.character:
            raise Invalid("invalid.choice", field="target")
        draft.reveal(self.character)
        one, target = look_up(draft, self.character), look_up(draft, self.target)
        campaign, state = draft.campaign, state_of(target)
        spend_action(draft, one)
        draft.require(not state.is_over, f"donjon.{state}", HIT_POINTS, name=target.name)
        weapon = self._weapon(draft, one)
        require_reach(draft, one, target, weapon.range, RULE)
        uses = Characteristic.DEXTERITE, Characteristic.FORCE, Target.TO_HIT, Target.DAMAGE
        defences = Characteristic.DEXTERITE, Target.PROTECTION
        return Blow(
            name=one.name,
            hostile=not one.character.is_hero,
            target=target.name,
            weapon=weapon.name,
            needed=needed_against(one, target, self.modifier),
            dice=weapon.dice,
            bonuses=weapon.terms,
            perfect=lot_on(campaign, PERFECT_BLOWS, one.name),
            fumble=None if one.knows(Knack.SURE_HAND) else lot_on(campaign, FUMBLES, one.name),
            mishaps=mishaps(campaign),
            credit=crediting(*one.our_tables(*uses), *target.our_tables(*defences)),
        )

    def _weapon(self, draft: Draft, one: Profile) -> Weapon:
        if not self.weapon:
            return weapons_of(one)[-1]
        held = card_of(one, self.weapon)
        if held.design.kind != Kind.WEAPON:
            raise Invalid("invalid.choice", field="weapon")
        draft.require(held.equipped, "donjon.stowed", "donjon.damage", card=held.design.name)
        require_usable(draft, one, held)
        return wielding(one, held)
