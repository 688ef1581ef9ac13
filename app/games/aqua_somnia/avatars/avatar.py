"""Becoming an avatar, and being admitted to a campaign."""

from app.games.aqua_somnia.avatars import narration
from app.games.aqua_somnia.character.coins import give_tokens
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.placing import join_the_party
from app.world.character import AWAY, Character, Passport
from app.world.entity import Id
from app.world.refusal import Conflict

RULE = "aqua-somnia.avatar"


def compensate(draft: Draft) -> None:
    """Page 10, "Compensation". A token for each game night without its passive or weakness."""
    for one in draft.campaign.cast:
        if one.passport and one.passport.admitted and one.sheet["out_of_place"]:
            give_tokens(draft, one.id, 1, RULE)


def require_nature_may_change(draft: Draft, one: Character) -> None:
    """Page 10. An avatar's passive and weakness stay the same in every campaign."""
    free = draft.seat.is_gm or not one.passport
    draft.require(free, "aqua-somnia.avatar-nature", RULE)


def is_waiting(one: Character) -> bool:
    return one.passport is not None and not one.passport.admitted


def keep_absent_until_admitted(draft: Draft) -> None:
    """It stays absent until it is admitted, even through a new game night or an edit."""
    for one in draft.touched_or_all:
        if is_waiting(one) and not one.absent:
            draft.put(one.but(absent=True))


class BecomeAvatar(Deed):
    """Makes a hero an avatar, which can go to other campaigns.

    One for each player, unless the GM allows another.
    """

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
        draft.say(narration.becomes_an_avatar(one.named))


class Admit(Command):
    """Lets in an avatar that has come from another campaign."""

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
        draft.say(narration.admitted(one.named))
