"""Using an item. The book does not speak of it, so all of this is our ruling."""

from app.games.escarmouche.card_traits import Gear, is_harmful
from app.games.escarmouche.combat.attack import counts_as_attack
from app.games.escarmouche.combat.placement.range import melee_range, require_range
from app.games.escarmouche.combat.rounds.round import pass_the_turn_last, require_turn
from app.games.escarmouche.combat.techniques.take_cover import require_out_of_cover
from app.games.escarmouche.combat.turn import Turn
from app.games.escarmouche.held_cards import held_card
from app.rules.cards.aiming import AimedCard
from app.rules.cards.using import use, use_on_all
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Invalid


class UseItem(AimedCard, Deed):
    """Applies what `card` does. `card.use` on any card but a spell's object means this.

    In a fight it takes the turn, and `target` has to be within the reach of melee. It counts as an
    attack if it harms someone else, or does anything but heal to an enemy. One with an area
    is thrown, and is an attack if it harms.
    """

    type = "escarmouche.use-item"

    target: Id = ""
    """By default, the user."""

    def run(self, draft: Draft) -> None:
        user = draft.character(self.character)
        target = draft.character(self.target or user.id)
        card, item = held_card(draft.campaign, user, self.card)
        if item.kind == Gear.SPELL:
            raise Invalid("invalid.choice", field="card")
        require_turn(draft, user)
        struck = self.caught(draft) if self.is_on_area else [target.id]
        is_attack = is_harmful(item) if self.is_on_area else counts_as_attack(user, target, item)
        if not self.is_on_area and (is_attack or draft.campaign.fight):
            require_range(draft, user, target, melee_range(draft.campaign))
        if is_attack:
            require_out_of_cover(draft, user)
            draft.reveal(user.id)
            Turn.write(draft, user.id, fought=True)
            for victim in struck:
                Turn.write(draft, victim, attacked=True)
        Turn.write(draft, user.id, acted=True)
        if self.is_on_area:
            use_on_all(draft, card, struck, "escarmouche.round")
        else:
            use(draft, card, target.id, "escarmouche.round")
        pass_the_turn_last(draft, user.id)
