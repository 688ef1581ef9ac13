"""What this chapter brings to the game."""

from collections.abc import Iterator

from app.games.aqua_somnia.archetypes.presets import keep_nature
from app.games.aqua_somnia.heroes import reputation
from app.games.aqua_somnia.heroes.creation import MakeHero
from app.games.aqua_somnia.heroes.pack import OpenPack
from app.games.aqua_somnia.heroes.reputation import (
    DeclineReputation,
    ProposeReputation,
    SetReputation,
)
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.tile import HeroTile, tile_of
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Rule
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Forbidden
from app.world.text import Text

GM_FIELDS = ("reputation", "proposed", "pack", "pack_elsewhere", "out_of_place", "feat")
NATURE_FIELDS = ("passive", "weakness", "archetype", "heals_fast", "sleeps_badly")


class Heroes(Chapter):
    commands = (MakeHero, OpenPack, ProposeReputation, SetReputation, DeclineReputation)
    title = Text("aqua-somnia.section.heroes")
    rules = (
        Rule("aqua-somnia.tile", has_ruling=True),
        Rule("aqua-somnia.kits"),
        Rule("aqua-somnia.starter-pack", has_ruling=True),
        Rule("aqua-somnia.reputation"),
    )

    def chips(self, campaign: Campaign, one: Character) -> Iterator[Chip]:
        tile = tile_of(one)
        if isinstance(tile, HeroTile) and tile.proposed:
            yield Chip(Text("aqua-somnia.reputation.pending"), "crown", Tone.BRASS, reputation.RULE)


def check_edit(draft: Draft, one: Character, path: tuple[str, ...]) -> None:
    tile, most = tile_of(one), numbers_of(draft.campaign).common_skills
    if path[0] in GM_FIELDS and not draft.seat.is_gm:
        raise Forbidden("gm-only")
    if path[0] in NATURE_FIELDS:
        keep_nature(draft, one)
    if path[0] == "skills" and isinstance(tile, HeroTile):
        fits = len(tile.skills) <= most
        draft.require(fits, "aqua-somnia.too-many-skills", "aqua-somnia.tile", n=most)
