"""What an assault and a shot check and pay before any die is rolled."""

from abc import abstractmethod
from dataclasses import replace

from app.games.ruines.character.weapons import Weapon
from app.games.ruines.combat.attack import Attack
from app.games.ruines.combat.attacking.attacker import attempt_with
from app.games.ruines.combat.attacking.defender import attack_on
from app.games.ruines.combat.attacking.odds import reduced_for_odds
from app.games.ruines.combat.feats.prediction import predict, prediction_level
from app.games.ruines.combat.manoeuvres.swap_weapon import take_in_hand
from app.games.ruines.combat.manoeuvres.weak_spot import aim_at_weak_spot
from app.games.ruines.rolls.flaw import declare_flaw
from app.games.ruines.rolls.rolling import RollingAction
from app.games.ruines.sheet import Faces
from app.games.ruines.turn import fighter, spend_action, spend_manoeuvre
from app.games.ruines.upgrades import attempt_to_attacker
from app.rules.draft import Draft
from app.rules.odds import Odds, odds_of
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.refusal import Conflict, Invalid


class AttackCommand(RollingAction[Attack]):
    gm_fields = ("modifier", "target_modifier")
    inputs = Attack
    upgrades = (attempt_to_attacker,)

    target: Id
    weapon: Id = ""
    """A card or `hands`, or for an adversary `melee` or `missile`.

    By default, the one in hand if it suits, or else the best that does.
    """
    prediction: Faces = ()
    """The faces of the die to predict, for the manoeuvre."""
    weak_spot: bool = False
    """Aims at a weak spot, for the manoeuvre."""
    target_modifier: Amount = 0
    """Added to the defender's side."""

    @staticmethod
    @abstractmethod
    def usable_weapons(campaign: Campaign, character: Character) -> list[Weapon]:
        """The default first."""

    @abstractmethod
    def prepare(self, draft: Draft, attacker: Character, target: Character, weapon: Weapon) -> None:
        """Engages the target or spends the ammunition. Raises a `Refusal` if it cannot."""

    @classmethod
    def odds(cls, inputs: Attack, /) -> Odds | None:
        return odds_of(cls.rule, reduced_for_odds(inputs))

    def run(self, draft: Draft) -> Attack:
        attacker, target = self._reveal_both(draft)
        weapon = self._weapon(draft, attacker)
        spend_action(draft, attacker)
        self.prepare(draft, attacker, target, weapon)
        take_in_hand(draft, attacker, weapon)
        attempt = attempt_with(draft.campaign, attacker, target, weapon, self.modifier)
        if self.weak_spot:
            spend_manoeuvre(draft, attacker)
            attempt = aim_at_weak_spot(attempt)
        if self.prediction:
            predict(draft, attacker, self.prediction, prediction_level(attacker, attempt.skill))
        flawed = declare_flaw(draft, attacker, self.flaw)
        attempt = replace(attempt, prediction=self.prediction, flawed=flawed)
        return attack_on(draft.campaign, attempt, target, self.target_modifier)

    def _reveal_both(self, draft: Draft) -> tuple[Character, Character]:
        if self.character == self.target:
            raise Invalid("ruines.self-target", field="target")
        for id in (self.character, self.target):
            fighter(draft, id)
            draft.reveal(id)
        return draft.character(self.character), draft.character(self.target)

    def _weapon(self, draft: Draft, attacker: Character) -> Weapon:
        usable = self.usable_weapons(draft.campaign, attacker)
        if not usable:
            raise Conflict("ruines.no-missile", field="weapon")
        for weapon in usable:
            if self.weapon in ("", weapon.id):
                return weapon
        raise Invalid("ruines.wrong-weapon", field="weapon")
