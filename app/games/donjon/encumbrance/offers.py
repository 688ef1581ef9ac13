"""The GM's buttons on a hero who has no cards yet, or too many."""

from collections.abc import Iterator

from app.games.donjon.characters.profile import profile
from app.games.donjon.encumbrance.excess_cards import Shed
from app.games.donjon.encumbrance.first_cards import Deal, awaits_cards
from app.games.donjon.encumbrance.limit import cards_over_limit, room_for_cards
from app.rules.proposal import Proposal, Rank
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def proposals(campaign: Campaign, character: Character) -> Iterator[Proposal]:
    one, rule = profile(campaign, character), "donjon.encumbrance"
    if awaits_cards(one):
        rank = Rank.MINOR if campaign.is_fighting(one.id) else Rank.MAIN
        hint = Text("donjon.hint.deal", n=room_for_cards(one))
        yield Proposal(Deal(character=one.id), Text("donjon.do.deal"), rule, "cards", rank, hint)
    if excess := cards_over_limit(one):
        yield Proposal(Shed(character=one.id), Text("donjon.do.shed", n=excess), rule, "trash")
