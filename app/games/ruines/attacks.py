"""The commands that attack."""

from dataclasses import replace
from typing import ClassVar

from app.games.ruines.attempt import Rolled, at_weak_spot, declared_flaw
from app.games.ruines.drawing import draw, suitable_weapons
from app.games.ruines.exchange import Attack, exchange
from app.games.ruines.gear import Weapon
from app.games.ruines.ground import in_sight
from app.games.ruines.likeness import likeness
from app.games.ruines.sheet import Faces, sheet_of, write
from app.games.ruines.sizing_up import armed_attempt, bare_score, ready_blade, size_up
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.games.ruines.ties import can_shoot, require_engagement
from app.games.ruines.turn import both_standing, fighter, spend_action, spend_manoeuvre
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.odds import Odds, odds_of
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.refusal import Conflict, Invalid


class _Attack(Rolled[Attack]):
    """Without a `weapon`, the one in hand is used if it suits, or else the best that does."""

    gm_fields = ("modifier", "target_modifier")
    inputs = Attack
    rule = staticmethod(exchange)
    ranged: ClassVar[bool]

    target: Id
    weapon: Id = ""
    prediction: Faces = ()
    weak_spot: bool = False
    target_modifier: Amount = 0

    @classmethod
    def odds(cls, inputs: Attack, /) -> Odds | None:
        return odds_of(exchange, likeness(inputs))

    def run(self, draft: Draft) -> Attack:
        if self.character == self.target:
            raise Invalid("ruines.self-target", field="target")
        for id in (self.character, self.target):
            fighter(draft, id)
            draft.reveal(id)
        attacker, target = draft.character(self.character), draft.character(self.target)
        weapon = self._weapon(draft, attacker)
        spend_action(draft, attacker)
        self._get_in_position(draft, attacker, target, weapon)
        draw(draft, attacker, weapon)
        own = armed_attempt(draft.campaign, attacker, target, weapon, self.modifier)
        if self.weak_spot:
            spend_manoeuvre(draft, attacker)
            own = at_weak_spot(own)
        self._predict(draft, attacker, own.skill)
        flawed = bool(declared_flaw(draft, attacker, self.flaw))
        own = replace(own, prediction=self.prediction, flawed=flawed)
        return size_up(draft.campaign, own, target, self.target_modifier)

    def _get_in_position(
        self, draft: Draft, attacker: Character, target: Character, weapon: Weapon
    ) -> None:
        require_engagement(draft, attacker, target)

    def _weapon(self, draft: Draft, attacker: Character) -> Weapon:
        suitable = suitable_weapons(draft.campaign, attacker, self.ranged)
        if not suitable:
            raise Conflict("ruines.no-missile", field="weapon")
        chosen = next((weapon for weapon in suitable if self.weapon in ("", weapon.id)), None)
        if chosen is None:
            raise Invalid("ruines.wrong-weapon", field="weapon")
        return chosen

    def _predict(self, draft: Draft, attacker: Character, skill: Skill) -> None:
        if self.prediction:
            most = sheet_of(attacker).faces(skill)
            few_enough = len(self.prediction) <= most
            draft.require(few_enough, "ruines.too-many-faces", "ruines.prediction", n=most)
            spend_manoeuvre(draft, attacker)
            write(draft, attacker.id, prediction=self.prediction)


class Assault(_Attack):
    type = "ruines.assault"
    ranged = False


class Shot(_Attack):
    type = "ruines.shot"
    ranged = True

    def _get_in_position(
        self, draft: Draft, attacker: Character, target: Character, weapon: Weapon
    ) -> None:
        draft.require(can_shoot(draft.campaign, attacker.id), "ruines.shot-engaged", self.type)
        seen = in_sight(draft.campaign, attacker.id, target.id)
        draft.require(seen, "ruines.behind-a-wall", self.type, name=target.named)
        draft.require(weapon.ammunition != 0, "ruines.no-ammunition", self.type)
        if weapon.ammunition:
            draft.pay(*weapon.shot_costs())


class PartingBlow(Action[Attack]):
    """The free attack on someone who walks out of an engagement."""

    type = "ruines.parting-blow"
    access = Access.REFEREE
    inputs = Attack
    rule = staticmethod(exchange)

    target: Id

    def run(self, draft: Draft) -> Attack:
        campaign = draft.campaign
        attacker, target = both_standing(draft, self.character, self.target)
        own = armed_attempt(campaign, attacker, target, ready_blade(campaign, attacker), free=True)
        told = title(
            "ruines.title.parting", "ruines.disengage", "cross", name=own.name, target=target.named
        )
        return Attack(told, own, target.named, bare_score(target, melee=True), parting=True)
