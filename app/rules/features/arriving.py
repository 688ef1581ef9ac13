"""Where the heroes come onto a scene."""

from collections.abc import Iterable

from app.rules.draft import Draft
from app.rules.placing import meeting_point, place_together, place_token
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.queries.features import entrance_of
from app.world.scene import Layout, Point
from app.world.text import Text


def bring_the_party(draft: Draft) -> None:
    """When a scene opens. Those who have a place on it keep it."""
    campaign = draft.campaign
    scene = campaign.scenes[campaign.setup.scene]
    newcomers = [hero for hero in campaign.party if hero.id not in campaign.placed]
    if point := meeting_point(campaign, scene):
        place_together(draft, _ids(newcomers), point)
    elif newcomers and scene.has_sight and not scene.talk:
        draft.note(Text("entrance.wanted"), icon="flag", secret=True)
    else:
        for hero in newcomers:
            arrived = (draft.campaign.placed.get(one.id) for one in campaign.party)
            first = next(filter(None, arrived), None)
            in_zones = scene.layout is Layout.ZONES
            place_token(draft, hero.id, near=first.point if first and not in_zones else None)


def start_from_the_entrance(draft: Draft) -> bool:
    """Brings the heroes there, if they are about to look around a scene for the first time.

    They may stand where they were dropped before there was any fog, which is not to be shown.
    """
    campaign = draft.campaign
    scene, entrance = campaign.scene, entrance_of(campaign, campaign.setup.scene)
    if not (scene and scene.has_sight and entrance and campaign.party) or campaign.fight:
        return False
    if (fog := campaign.fog_of(scene)) and fog.revealed:
        return False
    enter(draft, entrance.point)
    return True


def enter(draft: Draft, point: Point) -> None:
    place_together(draft, _ids(draft.campaign.party), point)
    draft.note(Text("entrance.entered"), icon="flag")


def is_party_waiting(campaign: Campaign) -> bool:
    """No hero is on the table's map, which is under fog."""
    scene, party = campaign.scene, campaign.party
    if not (party and scene and scene.fog) or scene.talk:
        return False
    return not any(hero.id in campaign.placed for hero in party)


def _ids(heroes: Iterable[Character]) -> list[str]:
    return [hero.id for hero in heroes]
