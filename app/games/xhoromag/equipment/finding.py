"""Taking an item that a paragraph offers."""

from app.games.xhoromag.card_traits import TRAITS_OF_KIND, Bonus, Gear, Traits
from app.games.xhoromag.equipment import narration
from app.rules.cards.moving import create_card, exceeded_load
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.cards.card import Design, Measure
from app.world.entity import Count, Title
from app.world.journal.entry import Kind
from app.world.refusal import Invalid


class Find(Deed):
    """Takes an item, if there is room for it. Its numbers say what kind of thing it is."""

    type = "xhoromag.find"
    kind = Kind.EDIT

    name: Title
    volume: Measure | None = None
    """Without one, it is worn."""
    skill: Bonus = 0
    """Makes it a weapon."""
    damage: Bonus = 0
    """Makes it a weapon."""
    protection: Bonus = 0
    """Makes it an armour."""
    capacity: Count = 0
    """Makes it a bag, which holds that volume."""

    def run(self, draft: Draft) -> None:
        before, one, design = draft.campaign, draft.character(self.character), self._design()
        card = create_card(draft, design, game_of(draft).cards.spot_for(before, one, design))
        fits = not exceeded_load(game_of(draft), before, draft.campaign, one.id)
        draft.require(fits, "xhoromag.no-room", "xhoromag.volume", card=design.name)
        narration.tell_found(draft, one.named, card)

    def _design(self) -> Design:
        traits = self.model_dump(include=set(Traits.model_fields))
        kinds = [
            kind for kind, names in TRAITS_OF_KIND.items() if any(traits[name] for name in names)
        ]
        if len(kinds) > 1:
            raise Invalid("xhoromag.one-kind", field=TRAITS_OF_KIND[kinds[1]][0])
        kind = kinds[0] if kinds else Gear.ITEM
        return Design(
            id="",
            name=self.name,
            kind=str(kind),
            icon=narration.ICONS[kind],
            volume=self.volume,
            traits=Traits(**traits).to_json(),
        )
