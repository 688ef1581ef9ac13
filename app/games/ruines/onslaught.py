"""Several adversaries attack in one action of the GM's, each in its turn."""

from pydantic import Field

from app.games.ruines.attacks import Assault, Shot
from app.games.ruines.conditions import is_down
from app.games.ruines.gear import weapons_of
from app.games.ruines.ground import distance, in_sight
from app.games.ruines.pacing import step_towards
from app.games.ruines.ties import can_shoot, in_melee_with
from app.games.ruines.turn import both_standing, fighter, turn_of
from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.rules.turns import current_fight
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Amount, Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid
from app.world.text import Text


class Onslaught(Command):
    """`attacks` gives each attacker its target. One with an empty target stays out of it."""

    type = "ruines.onslaught"
    kind = Kind.ACTION

    attacks: dict[Id, Id] = Field(max_length=limits.CAST)
    modifier: Amount = 0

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
            told = Text("ruines.target-fallen", name=attacker.named, target=target.named)
            draft.note(told, rule="ruines.turn", icon="cross", secret=attacker.hidden)
            return
        both_standing(draft, attacker.id, target.id)
        aim = {"character": attacker.id, "target": target.id, "modifier": self.modifier}
        weapons = weapons_of(campaign, attacker)
        zones = distance(campaign, attacker.id, target.id)
        shoots = any(weapon.loaded and (zones or weapon.in_hand) for weapon in weapons)
        if (
            shoots
            and can_shoot(campaign, attacker.id)
            and in_sight(campaign, attacker.id, target.id)
        ):
            draft.then(Shot.model_validate(aim))
            return
        if zones:
            draft.then(_closing_in(campaign, attacker, target))
        if zones <= 1:
            draft.then(Assault.model_validate(aim))


def ready_adversaries(campaign: Campaign) -> list[Character]:
    turns = ((one, turn_of(campaign, one.id)) for one in campaign.fighters if not one.is_hero)
    return [one for one, turn in turns if turn and turn.actions and not is_down(campaign, one)]


def targets_of(campaign: Campaign, character: Character) -> list[Character]:
    """The enemies still standing: those at close quarters first, then the nearest."""
    if is_down(campaign, character):
        return []
    close = {one.id for one in in_melee_with(campaign, character.id)}
    enemies = (one for one in campaign.fighters if one.side is not character.side)
    return sorted(
        (enemy for enemy in enemies if not is_down(campaign, enemy)),
        key=lambda one: (one.hidden, one.id not in close, distance(campaign, character.id, one.id)),
    )


def _closing_in(campaign: Campaign, attacker: Character, target: Character) -> Command:
    if step := step_towards(campaign, attacker, target):
        return step
    end = campaign.zone_of(target.id)
    raise Conflict("ruines.no-way", zone=end.name if end else "")
