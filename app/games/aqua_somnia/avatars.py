"""One character across the campaigns of a server, with one bank."""

from collections.abc import Iterator

from app.games.aqua_somnia.coins import reward
from app.games.aqua_somnia.heroes.pack import had_by_others
from app.games.aqua_somnia.tile import HeroTile, hero_tile
from app.games.aqua_somnia.words import Kind
from app.rules.book.chapter import Chapter
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.game import Rule
from app.rules.placing import join_the_party
from app.rules.proposal import Proposal
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import AWAY, Character, Passport
from app.world.entity import Id, Json, parsed
from app.world.refusal import Conflict
from app.world.text import Text

RULE = "aqua-somnia.avatar"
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


class BecomeAvatar(Deed):
    type = "aqua-somnia.become-avatar"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if one.passport or one.master or not one.is_hero:
            raise Conflict("aqua-somnia.no-avatar", name=one.named)
        others = (
            other for other in draft.campaign.cast if one.player and other.player == one.player
        )
        draft.require(not any(other.passport for other in others), "aqua-somnia.one-avatar", RULE)
        draft.put(one.but(passport=Passport(id=f"{draft.campaign.id}-{one.id}")))
        draft.note(Text("aqua-somnia.avatar.made", name=one.named), rule=RULE, icon="boat")


class Admit(Command):
    type = "aqua-somnia.admit"

    character: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        if one.passport is None or one.passport.admitted:
            raise Conflict("aqua-somnia.not-waiting", name=one.named)
        draft.put(one.but(absent=False, passport=one.passport.but(admitted=True)))
        join_the_party(draft, one.id)
        for follower in draft.campaign.characters.values():
            if follower.master == one.id and follower.shelf == AWAY:
                join_the_party(draft, draft.put(follower.but(shelf="")).id)
        draft.note(Text("aqua-somnia.avatar.admitted", name=one.named), rule=RULE, icon="boat")


class Avatars(Chapter):
    commands = (BecomeAvatar, Admit)
    title = Text("aqua-somnia.section.avatars")
    rules = (Rule("aqua-somnia.avatar", has_ruling=True),)

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        for one in filter(is_waiting, campaign.cast):
            label = Text("aqua-somnia.avatar.admit", name=one.named)
            yield Proposal(Admit(character=one.id), label, RULE, "boat")

    def chips(self, campaign: Campaign, one: Character) -> Iterator[Chip]:
        if is_waiting(one):
            yield Chip(Text("aqua-somnia.avatar.waiting"), "boat", Tone.BRASS, RULE)
        if one.passport and one.passport.is_copy:
            yield Chip(Text("aqua-somnia.avatar.copy"), "copy", Tone.BAD, RULE)

    def begin_night(self, draft: Draft) -> None:
        for one in draft.campaign.cast:
            if one.passport and one.passport.admitted and one.sheet["out_of_place"]:
                reward(draft, one.id, 1, RULE)

    def after_step(self, draft: Draft) -> None:
        """Neither a new game night nor a slip of the hand lets one in."""
        for one in draft.touched_or_all:
            if is_waiting(one) and not one.absent:
                draft.put(one.but(absent=True))


def is_waiting(one: Character) -> bool:
    return one.passport is not None and not one.passport.admitted


def departing_sheet(campaign: Campaign, one: Character) -> Json:
    """It remembers what its player's other heroes had of the pack, so as not to draw that again."""
    return hero_tile(one).but(pack_elsewhere=had_by_others(campaign, one)).to_json()


def returning_sheet(left: Json, brought: Json) -> Json:
    """A holder never shrinks on the way, and a pack never fills again."""
    was, now = parsed(HeroTile, left), HeroTile.model_validate({**left, **brought})
    return now.but(holder=max(was.holder, now.holder), pack=was.pack | now.pack).to_json()


def packed(card: Card, design: Design) -> Spot | None:
    """Each world has its own traits, so the kits in use arrive in the bank. States stay behind."""
    if design.kind == Kind.STATE:
        return None
    in_use = design.kind == Kind.KIT and card.place is Place.EQUIPPED
    return Spot(Place.BANK, card.holder) if in_use else card.spot
