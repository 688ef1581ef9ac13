"""What a character does without rolling."""

from app.games.ruines.conditions import Condition, act_without_a_die, afflict, has
from app.games.ruines.drawing import draw
from app.games.ruines.gear import Gear, Held, held_by, weapons_of
from app.games.ruines.ground import COVER, distance, terrain_under
from app.games.ruines.ties import engagers_of, in_melee_with, require_engagement, ties_of
from app.games.ruines.turn import (
    fighter,
    note_turn,
    require_standing,
    spend_action,
    spend_manoeuvre,
)
from app.games.ruines.vaillance import burn, first_burn
from app.rules.cards.moving import relocate
from app.rules.cards.using import use
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import lift
from app.world.campaign import Campaign
from app.world.cards.card import Place, Spot
from app.world.effect import Effect
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Text


class Engage(Deed):
    """Free, on either side's turn."""

    type = "ruines.engage"

    target: Id

    def run(self, draft: Draft) -> None:
        one, enemy = fighter(draft, self.character), fighter(draft, self.target)
        if one.side is enemy.side:
            raise Invalid("ruines.not-enemy", field="target", name=enemy.named)
        require_standing(draft, one)
        require_standing(draft, enemy)
        require_engagement(draft, one, enemy)
        draft.reveal(one.id)
        draft.reveal(enemy.id)
        names = {"name": draft.character(one.id).named, "target": draft.character(enemy.id).named}
        draft.note(Text("ruines.engages", **names), rule=self.type, icon="cross")


class Release(Deed):
    """Lets go of an opponent: one's own engagement and hold, and any double-or-nothing."""

    type = "ruines.release"

    target: Id

    def run(self, draft: Draft) -> None:
        one, other = draft.character(self.character), draft.character(self.target)
        ties = releasable(draft.campaign, one.id, other.id)
        if not ties:
            raise Conflict("ruines.nothing-to-release", name=other.named)
        draft.remove(*ties)
        told = Text("ruines.releases", name=one.named, target=other.named)
        draft.note(told, rule="ruines.double-or-nothing", icon="dodge")


class TakeCover(Deed):
    type = "ruines.cover"

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        cover = COVER.get(terrain_under(campaign, one.id))
        draft.require(cover, "ruines.no-cover", self.type)
        if in_melee_with(campaign, one.id):
            raise Conflict("ruines.cover-engaged")
        spend_manoeuvre(draft, one)
        cover = cover or Condition.COVER
        afflict(draft, one.id, cover)
        draft.note(Text(f"ruines.takes-{cover}", name=one.named), rule=self.type, icon="shield")


class StandUp(Deed):
    """When engaged, the manoeuvre is kept in reserve, and serves on winning the assault."""

    type = "ruines.stand-up"

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        if not has(campaign, one.id, Condition.PRONE):
            raise Conflict("ruines.not-prone", name=one.named)
        free = not has(campaign, one.id, Condition.IMMOBILISED)
        draft.require(free, "ruines.pinned", "ruines.immobilised", name=one.named)
        spend_manoeuvre(draft, one)
        if engagers_of(campaign, one.id):
            note_turn(draft, one.id, rising=True)
            draft.note(Text("ruines.will-rise", name=one.named), rule=self.type, icon="up")
        else:
            lift(draft, one.id, Condition.PRONE)
            draft.note(Text("ruines.stands-up", name=one.named), rule=self.type, icon="up")


class SwapWeapon(Deed):
    type = "ruines.swap-weapon"

    weapon: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        stowed = (w for w in weapons_of(draft.campaign, one) if not w.in_hand)
        weapon = next((weapon for weapon in stowed if weapon.id == self.weapon), None)
        if weapon is None:
            raise Invalid("ruines.wrong-weapon", field="weapon")
        require_standing(draft, one)
        draw(draft, one, weapon)


class Wear(Deed):
    """Puts on or takes off anything but a weapon. In a fight, it is a manoeuvre."""

    type = "ruines.wear"

    card: Id
    worn: bool = True

    def run(self, draft: Draft) -> None:
        one, held = draft.character(self.character), _held(draft, self.character, self.card)
        if held.design.kind == Gear.WEAPON:
            raise Invalid("invalid.choice", field="card")
        spend_manoeuvre(draft, one)
        relocate(draft, held.card, Spot(Place.EQUIPPED if self.worn else Place.BAG, one.id))
        key = "ruines.wears" if self.worn else "ruines.stows"
        draft.note(
            Text(key, name=one.named, card=held.design.name), rule="ruines.gear", icon="swap"
        )


class UseItem(Deed):
    """The card's effects apply to its user, or to a `target` in the same zone."""

    type = "ruines.use-item"

    card: Id
    target: Id = ""

    def run(self, draft: Draft) -> None:
        one, held = draft.character(self.character), _held(draft, self.character, self.card)
        target = draft.character(self.target or one.id)
        near = distance(draft.campaign, one.id, target.id) == 0
        draft.require(near, "ruines.out-of-zone", self.type, name=target.named)
        spend_action(draft, one)
        act_without_a_die(draft, one.id)
        use(draft, held.card, target.id, self.type)


class Extinguish(Deed):
    type = "ruines.extinguish"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if not has(draft.campaign, one.id, Condition.BURNING):
            raise Conflict("ruines.not-burning", name=one.named)
        spend_action(draft, one)
        spend_manoeuvre(draft, one)
        act_without_a_die(draft, one.id)
        if first_burn(draft.campaign, one.id):
            burn(draft, one.id)
        lift(draft, one.id, Condition.BURNING)
        draft.note(Text("ruines.extinguishes", name=one.named), rule="ruines.burning", icon="flame")


def releasable(campaign: Campaign, one: str, other: str) -> list[Effect]:
    holder_of = {Condition.ENGAGED.value: (one, other), Condition.GRAPPLED.value: (other, one)}
    return [
        tie
        for tie in ties_of(campaign, one, Condition.ENGAGED, Condition.GRAPPLED, Condition.STAKE)
        if (tie.character, tie.other) == holder_of.get(tie.condition, tuple(sorted((one, other))))
    ]


def _held(draft: Draft, character: str, card: str) -> Held:
    for held in held_by(draft.campaign, character):
        if held.card.id == card:
            return held
    raise Missing("not-found", field="card")
