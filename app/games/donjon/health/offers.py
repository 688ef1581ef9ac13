"""The GM's buttons on a hero who is dying or dead."""

from collections.abc import Iterator

from app.games.donjon.characters.profile import profile
from app.games.donjon.health.coma import Bleed, is_bleeding
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.health.staying_dead import Revive
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one, rule = profile(campaign, character), "donjon.hit-points"
    if is_bleeding(one) and not campaign.is_fighting(one.id):
        yield Proposal(Bleed(character=one.id), Text("donjon.do.bleed"), rule, "drop")
    if state_of(one) is HealthState.DEAD:
        yield Proposal(Revive(character=one.id), Text("donjon.do.revive"), rule, "heart")
