"""Under fog, an adversary waits where it stands, and fights only once the party has met it."""

from collections.abc import Callable, Iterable
from functools import partial

from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.status import Status
from app.rules.turns import join_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.change import strings_in


def facing_the_party(campaign: Campaign, status: Callable[[Character], Status]) -> list[Character]:
    """The adversaries in its sight who still stand."""
    seen = (campaign.characters[id] for id in sorted(campaign.adversaries_in_sight))
    return [one for one in seen if not (one.absent or status(one).down)]


def default_fighters(game: Game, campaign: Campaign) -> list[Character]:
    here = campaign.placed or campaign.characters
    present = [one for one in campaign.cast if one.id in here and not one.absent]
    if not campaign.is_under_fog:
        return present
    facing = {one.id for one in facing_the_party(campaign, partial(game.status, campaign))}
    return [one for one in present if one.is_hero or one.id in facing]


def join_unless_unmet(draft: Draft, characters: Iterable[str]) -> None:
    """For those who have just come into play, if there is a fight."""
    if draft.campaign.fight:
        unmet = draft.campaign.unmet
        for id in characters:
            if id not in unmet:
                join_fight(draft, id)


def may_join(campaign: Campaign, one: Character) -> bool:
    """Whether it would come into the fight under way by itself."""
    fight = campaign.fight
    if fight is None or one.is_hero or one.hidden or one.absent or not campaign.is_under_fog:
        return False
    return one.id in campaign.placed and one.id not in fight.places and one.id not in fight.out


def admit_attacker(draft: Draft, command: Command) -> None:
    """One who waits may act on a fighter at any time. With no turn yet, nothing of it is counted.

    It gets a turn, and its place in the order, once the command is over.
    """
    campaign = draft.campaign
    one = campaign.characters.get(doer_of(command))
    if not (campaign.fight and one and may_join(campaign, one)):
        return
    is_aimed = any(map(campaign.is_fighting, strings_in(command.to_json())))
    if is_aimed and not game_of(draft).status(campaign, one).down:
        draft.put(campaign.fight.but(order=(*campaign.fight.order, one.id)))


def doer_of(command: Command | None) -> str:
    """The character whose own deed it is, if it is one."""
    if isinstance(command, Deed) and command.access is Access.OWNER:
        return command.character
    return ""
