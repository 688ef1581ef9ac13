"""The starter pack: one for each player, to hand out among their heroes."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.character.coins import GOLD
from app.games.aqua_somnia.heroes import narration
from app.games.aqua_somnia.sheet import PackShare, hero_tile
from app.games.aqua_somnia.terms import Spell
from app.rules.cards.money import credit
from app.rules.cards.moving import create_card, exceeded_load, give
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.cards.card import Place, Spot
from app.world.character import Character
from app.world.entity import Count, Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Words

PACK_GOLD = 10
PACK_CARDS = (
    Spell.INFORMATION,
    Spell.CONTACT,
    Spell.VOYANCE,
    Spell.SOIN,
    Spell.BREVET,
    Spell.BLANK,
)
BASIC_GEAR = ("knife", "rapier", "boathook", "anchor", "bow", "harpoon", "pistol", "lantern")


@dataclass(frozen=True, slots=True)
class Pack:
    """What a hero can still be given."""

    gold: int
    cards: tuple[Spell, ...]
    gear: bool

    def __bool__(self) -> bool:
        return bool(self.gold or self.cards or self.gear)


def pack_for(campaign: Campaign, one: Character) -> Pack:
    """Page 8, "Pack de démarrage". What is left of its gold and its cards."""
    # Ruling: a player is a seat, and each of their heroes has its own holder and basic gear.
    own, others = hero_tile(one).pack, had_by_others(campaign, one)
    cards = tuple(card for card in PACK_CARDS if card not in own.cards + others.cards)
    return Pack(max(0, PACK_GOLD - own.gold - others.gold), cards, not own.gear)


def had_by_others(campaign: Campaign, one: Character) -> PackShare:
    """By its player's other heroes. One that nobody plays yet has the pack of whoever will."""
    played = campaign.where(Character, "player", one.player) if one.player else ()
    kin = (each for each in played if each.is_hero and not each.master and each.id != one.id)
    shares = [hero_tile(each).pack for each in kin]
    cards = tuple(card for card in PACK_CARDS if any(card in share.cards for share in shares))
    here = PackShare(gold=min(PACK_GOLD, sum(share.gold for share in shares)), cards=cards)
    return here | hero_tile(one).pack_elsewhere


def free_slots(draft: Draft, one: Character) -> int:
    loads = game_of(draft).cards.loads(draft.campaign, one)
    return next(int(load.most - load.used) for load in loads if load.place is Place.HAND)


class OpenPack(Command):
    """Hands out part of the player's starter pack.

    Refused whole if the cards do not fit the holder.
    """

    type = "aqua-somnia.starter-pack"
    access = Access.OWNER

    character: Id
    gold: Count = 0
    cards: Annotated[tuple[Spell, ...], Field(max_length=len(PACK_CARDS))] = ()
    gear: Id = ""
    """The id of its basic gear in the game's library."""

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        one, before = draft.character(self.character), draft.campaign
        had, designs = hero_tile(one).pack, game_of(draft).library(draft.translate).designs
        self._check(pack_for(before, one))
        credit(draft, before.purse(one.id), {GOLD.id: self.gold})
        for card in self.cards:
            create_card(draft, designs[card], Spot(Place.HAND, one.id))
        if exceeded_load(game_of(draft), before, draft.campaign, one.id):
            over = -free_slots(draft, one)
            raise Conflict("aqua-somnia.pack.no-room", field="cards", name=one.named, n=over)
        if self.gear:
            give(draft, designs[self.gear], one.id)
        gold, cards, gear = had.gold + self.gold, had.cards + self.cards, bool(self.gear)
        draft.write_sheet(one.id, pack=PackShare(gold=gold, cards=cards, gear=had.gear or gear))
        things: list[Words] = [GOLD.of(self.gold)] if self.gold else []
        things += (designs[key].name for key in (*self.cards, self.gear) if key)
        draft.say(narration.pack_opened(one.named, tuple(things)))

    def _check(self, left: Pack) -> None:
        if not (self.gold or self.cards or self.gear):
            raise Invalid("aqua-somnia.pack.nothing")
        if self.gear not in ("", *BASIC_GEAR):
            raise Invalid("invalid.choice", field="gear")
        if self.gear and not left.gear:
            raise Conflict("aqua-somnia.pack.has-gear", field="gear")
        if self.gold > left.gold:
            raise Conflict("aqua-somnia.pack.no-gold", field="gold", n=left.gold)
        if len({*self.cards} & {*left.cards}) < len(self.cards):
            raise Conflict("aqua-somnia.pack.no-card", field="cards")
