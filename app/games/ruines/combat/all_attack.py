"""Several adversaries attack in one action of the GM's, each in its turn. It is not in the book."""

from pydantic import Field

from app.games.ruines.character.condition import is_down
from app.games.ruines.character.weapons import weapons_of
from app.games.ruines.combat import narration
from app.games.ruines.combat.assault import Assault
from app.games.ruines.combat.movement.map import step_towards
from app.games.ruines.combat.shot import Shot
from app.games.ruines.combat.zones.distance import distance, in_sight
from app.games.ruines.combat.zones.engagement import can_shoot
from app.games.ruines.turn import both_standing, fighter
from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.rules.turns import current_fight
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Amount, Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid


class AllAttack(Command):
    """Several adversaries attack. Each in turn strikes, shoots or closes in."""

    type = "ruines.onslaught"
    kind = Kind.ACTION

    attacks: dict[Id, Id] = Field(max_length=limits.CAST)
    """The target of each adversary. One with an empty target stays out of it."""
    modifier: Amount = 0
    """Added to each attack."""

    def run(self, draft: Draft) -> None:
        own_turn = current_fight(draft).turn == Side.ADVERSARY
        draft.require(own_turn, "ruines.not-turn.adversary", "ruines.turn")
        pairs = [
            (fighter(draft, attacker), fighter(draft, target))
            for attacker, target in sorted(self.attacks.items())
            if target
        ]
        if not pairs:
            raise Invalid("ruines.no-attacker", field="attacks")
        draft.then(*(Charge(character=a.id, target=t.id, modifier=self.modifier) for a, t in pairs))


class Charge(Deed):
    """Strikes if it is close, shoots if it can, and otherwise closes in by one zone."""

    type = "ruines.charge"
    access = Access.REFEREE

    target: Id
    modifier: Amount = 0

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        attacker, target = draft.character(self.character), draft.character(self.target)
        if is_down(campaign, target) and not is_down(campaign, attacker):
            draft.say(narration.target_has_fallen(attacker, target.named))
            return
        both_standing(draft, attacker.id, target.id)
        zones = distance(campaign, attacker.id, target.id)
        if _would_shoot(campaign, attacker, target, zones):
            draft.then(Shot(character=attacker.id, target=target.id, modifier=self.modifier))
            return
        if zones:
            draft.then(_closing_in(campaign, attacker, target))
        if zones <= 1:
            draft.then(Assault(character=attacker.id, target=target.id, modifier=self.modifier))


def _would_shoot(campaign: Campaign, attacker: Character, target: Character, zones: int) -> bool:
    """Within its own zone, only with the weapon already in hand."""
    weapons = weapons_of(campaign, attacker)
    armed = any(weapon.loaded and (zones or weapon.in_hand) for weapon in weapons)
    return armed and can_shoot(campaign, attacker.id) and in_sight(campaign, attacker.id, target.id)


def _closing_in(campaign: Campaign, attacker: Character, target: Character) -> Command:
    if step := step_towards(campaign, attacker, target):
        return step
    end = campaign.zone_of(target.id)
    raise Conflict("ruines.no-way", zone=end.name if end else "")
