"""Drinking a potion, or using any other card that is not a spell."""

from dataclasses import dataclass

from app.games.donjon.card_traits import CardKind, traits_of
from app.games.donjon.characters.forbidden_cards import require_usable
from app.games.donjon.characters.profile import Profile, look_up, profile
from app.games.donjon.dice import DiceSum, formula, rolled_by, throw
from app.games.donjon.health.hit_points import require_alive, require_conscious, state_of
from app.games.donjon.health.wounds_and_healing import heal
from app.games.donjon.turns.action import spend_action, take_action
from app.games.donjon.turns.distances import require_reach
from app.rules.cards.aiming import AimedCard
from app.rules.cards.using import use, use_on_all
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Dose:
    name: Name
    target: Name
    healing: DiceSum
    caught: tuple[str, ...] | None = None
    """In place of the target, those whom its area catches."""


def take_dose(play: Play, dose: Dose) -> None:
    if dose.healing:
        healing = throw(play, "healing", dose.healing, dose.name)
        play.say(rolled_by(dose.name, healing))
        for patient in (dose.target.character,) if dose.caught is None else dose.caught:
            play.at_end(heal, patient, healing.total)


def take_action_to_drink(draft: Draft, one: Profile) -> None:
    """« Règle sur la vie/santé ». It is the one action left to whoever lies at 0 hit points."""
    require_conscious(draft, one)
    spend_action(draft, one)


class Use(AimedCard, Action[Dose]):
    """Uses any card but a spell, as an action. `card.use` on one stands for it."""

    type = "donjon.use"
    inputs = Dose
    rule = staticmethod(take_dose)

    target: Id = ""
    """Someone within the card's range. By default, its holder."""

    def range_of(self, campaign: Campaign, user: Character, design: Design) -> float | None:
        # Ruling: a card with an area and no range is thrown as far as the way is clear.
        return traits_of(design).range or None

    def can_strike(self, campaign: Campaign, one: Character) -> bool:
        return not state_of(profile(campaign, one)).is_dead_or_defeated

    def run(self, draft: Draft) -> Dose:
        user, target = look_up(draft, self.character), look_up(draft, self.target or self.character)
        held = user.card(self.card)
        is_usable = game_of(draft).cards.is_usable(draft.campaign, held.design)
        if held.kind == CardKind.SPELL or not is_usable:
            raise Invalid("invalid.choice", field="card")
        if self.is_on_area:
            caught = self.caught(draft)
            take_action(draft, user)
            require_usable(draft, user, held)
            use_on_all(draft, held.card, caught)
            return Dose(user.name, user.name, formula(held.traits.healing), tuple(caught))
        if held.kind == CardKind.POTION and target is user:
            take_action_to_drink(draft, user)
        else:
            take_action(draft, user)
        require_usable(draft, user, held)
        require_alive(draft, target)
        require_reach(draft, user, target, held.traits.range, "donjon.hit-points")
        use(draft, held.card, target.id, "donjon.hit-points" if held.traits.healing else "")
        return Dose(user.name, target.name, formula(held.traits.healing))
