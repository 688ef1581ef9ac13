"""The GM's button to admit an avatar, and an avatar's chips."""

from collections.abc import Iterator

from app.games.aqua_somnia.avatars.avatar import Admit, is_waiting
from app.rules.proposal import Proposal
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "aqua-somnia.avatar"


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    for one in filter(is_waiting, campaign.cast):
        yield Proposal(
            Admit(character=one.id), Text("aqua-somnia.avatar.admit", name=one.named), RULE, "boat"
        )


def chips(campaign: Campaign, one: Character) -> Iterator[Chip]:
    if is_waiting(one):
        yield Chip(Text("aqua-somnia.avatar.waiting"), "boat", Tone.BRASS, RULE)
    if one.passport and one.passport.is_copy:
        yield Chip(Text("aqua-somnia.avatar.copy"), "copy", Tone.BAD, RULE)
