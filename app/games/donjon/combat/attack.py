"""An attack: a d20 against the TACO, then the weapon's dice."""

from collections.abc import Iterator

from app.games.donjon.card_traits import CardKind
from app.games.donjon.characters.forbidden_cards import require_usable
from app.games.donjon.characters.our_tables import credit_to, our_tables, tell_credit
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.combat import narration
from app.games.donjon.combat.blow import AttackResult, Blow
from app.games.donjon.combat.criticals import fumble, is_fumble, is_perfect_blow, perfect_blow
from app.games.donjon.combat.damage import roll_damage
from app.games.donjon.combat.taco import hits, needed_against
from app.games.donjon.combat.weapons import Weapon, card_weapon, natural_weapon
from app.games.donjon.dice import dice, minus, rolled_by, throw
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.gifts.thief import can_fumble
from app.games.donjon.health.hit_points import state_of
from app.games.donjon.health.wounds_and_healing import take_damage
from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.criticals import FUMBLES, PERFECT_BLOWS
from app.games.donjon.tables.rolling import die_of
from app.games.donjon.tables.stray_dice import possible_mishaps, stray_die
from app.games.donjon.turns.action import take_action
from app.games.donjon.turns.distances import require_reach
from app.games.donjon.upgrades import ATTACK_UPGRADES
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.play import Play, Verdict
from app.world.effect import Until
from app.world.entity import Amount, Id
from app.world.refusal import Invalid
from app.world.text import Words, total

D20 = dice(1, 20)


def attack(play: Play, blow: Blow) -> None:
    """« Les combats » and « Les dégâts ». First whether it hits, then for how much."""
    play.say(narration.attack_begins(blow))
    d20 = throw(play, "d20", D20, blow.attacker)
    play.say(rolled_by(blow.attacker, d20, blow.hostile))
    play.at_end(count_down, Until.ROLL, blow.attacker.character)
    mishap = stray_die(play, "d20", d20, blow.attacker, blow.mishaps)
    needed = *blow.needed, *minus(*mishap)
    result = result_of(blow, d20.total, total(needed))
    margin = d20.total - total(needed)
    play.conclude(Verdict("win" if result.hits else "lose", margin))
    play.say(narration.attack_result(blow, result, needed, margin))
    if result is AttackResult.PERFECT_BLOW:
        perfect_blow(play, blow)
    elif result is AttackResult.FUMBLE:
        fumble(play, blow)
    elif result is AttackResult.HIT:
        damage = roll_damage(play, blow)
        play.at_end(take_damage, blow.target.character, damage)
    play.at_end(tell_credit, blow.credit)


def result_of(blow: Blow, d20: int, needed: int) -> AttackResult:
    """« Les combats »."""
    # Ruling: a 20 always hits, and a fumble always misses.
    if is_perfect_blow(d20):
        return AttackResult.PERFECT_BLOW
    if is_fumble(blow, d20):
        return AttackResult.FUMBLE
    if hits(d20, needed):
        return AttackResult.HIT
    return AttackResult.MISS


class Attack(Action[Blow]):
    """Strikes or shoots at `target`."""

    type = "donjon.attack"
    gm_fields = ("modifier",)
    inputs = Blow
    upgrades = ATTACK_UPGRADES
    rule = staticmethod(attack)

    target: Id
    weapon: Id = ""
    """An equipped card. Without one: a fist, or an adversary's own attack."""
    modifier: Amount = 0
    """A positive one favours the attacker."""

    def run(self, draft: Draft) -> Blow:
        if self.target == self.character:
            raise Invalid("invalid.choice", field="target")
        draft.reveal(self.character)
        attacker, target = look_up(draft, self.character), look_up(draft, self.target)
        campaign, state = draft.campaign, state_of(target)
        take_action(draft, attacker)
        can_be_hurt = not state.is_dead_or_defeated
        draft.require(can_be_hurt, f"donjon.{state}", "donjon.hit-points", name=target.name)
        weapon = self._weapon(draft, attacker)
        require_reach(draft, attacker, target, weapon.range, "donjon.to-hit")
        fumble_die = die_of(campaign, FUMBLES, attacker.name)
        return Blow(
            attacker=attacker.name,
            hostile=not attacker.is_hero,
            target=target.name,
            weapon=weapon.name,
            needed=needed_against(attacker, target, self.modifier),
            damage=weapon.dice,
            damage_bonuses=weapon.bonuses,
            perfect_blow_die=die_of(campaign, PERFECT_BLOWS, attacker.name),
            fumble_die=fumble_die if can_fumble(attacker.sheet) else None,
            mishaps=possible_mishaps(campaign),
            credit=credit_to(*_our_tables(attacker, target)),
        )

    def _weapon(self, draft: Draft, attacker: Profile) -> Weapon:
        if not self.weapon:
            return natural_weapon(attacker)
        held = attacker.card(self.weapon)
        if held.kind != CardKind.WEAPON:
            raise Invalid("invalid.choice", field="weapon")
        draft.require(held.equipped, "donjon.stowed", "donjon.damage", card=held.design.name)
        require_usable(draft, attacker, held)
        return card_weapon(attacker, held)


def _our_tables(attacker: Profile, target: Profile) -> Iterator[Words]:
    yield from our_tables(attacker, Characteristic.DEXTERITE, Characteristic.FORCE)
    yield from our_tables(attacker, ModifierTarget.TO_HIT, ModifierTarget.DAMAGE)
    yield from our_tables(target, Characteristic.DEXTERITE, ModifierTarget.PROTECTION)
