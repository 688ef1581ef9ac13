"""Page 10. What goes with an avatar to another campaign."""

from app.games.aqua_somnia.sheet import HeroTile
from app.games.aqua_somnia.terms import CardKind
from app.world.cards.card import Card, Design, Place, Spot
from app.world.entity import Json, parsed

TRAVELLING_FIELDS = (
    "passive",
    "weakness",
    "archetype",
    "pv",
    "pv_max",
    "die",
    "major_die",
    "minor_die",
    "heals_fast",
    "sleeps_badly",
    "holder",
    "pack",
    "pack_elsewhere",
)


def returning_sheet(left: Json, brought: Json) -> Json:
    """A holder never shrinks on the way, and a pack never fills again."""
    was, now = parsed(HeroTile, left), HeroTile.model_validate({**left, **brought})
    return now.but(holder=max(was.holder, now.holder), pack=was.pack | now.pack).to_json()


def spot_on_arrival(card: Card, design: Design) -> Spot | None:
    """Each world has its own traits, so the kits in use arrive in the bank. States stay behind."""
    if design.kind == CardKind.STATE:
        return None
    in_use = design.kind == CardKind.KIT and card.place is Place.EQUIPPED
    return Spot(Place.BANK, card.holder) if in_use else card.spot
