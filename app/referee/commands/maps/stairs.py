"""Stairs from one scene to another, and the party's entrance."""

from app.referee.commands.maps.scenes import change_scene
from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.features.arriving import bring_the_party, enter
from app.rules.features.placing import find_as_known, find_feature
from app.rules.features.stairs import heroes_at, link_stairs, other_end
from app.rules.placing import place_together
from app.world.entity import Id
from app.world.feature import Feature, FeatureKind
from app.world.queries.features import entrance_of
from app.world.refusal import Conflict, Invalid
from app.world.text import Text


class LinkStairs(Command):
    """Says where stairs lead."""

    type = "stairs.link"

    stairs: Id
    to: Id
    """Another scene, or `""` for nowhere."""
    way_back: bool = True
    """Also places stairs back there, unless some are free: by its entrance, or at the same spot."""

    def run(self, draft: Draft) -> None:
        stairs = find_feature(draft, self.stairs, FeatureKind.STAIRS)
        working_on(draft, stairs.scene)
        if self.to and (self.to == stairs.scene or self.to not in draft.campaign.scenes):
            raise Invalid("invalid.choice", field="to")
        link_stairs(draft, stairs, self.to, self.way_back)
        log_quietly(draft, Text("feature.edited", name=stairs.named))


class TakeStairs(Command):
    """Opens the scene that stairs lead to, and brings the whole party.

    It arrives at the stairs back, or else at the entrance. A player needs a hero on or beside the
    stairs, which must not be barred, and there can be no fight and no open question.
    """

    type = "stairs.take"
    access = Access.PLAYER

    stairs: Id

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(hero, takes_turn=False) for hero in self._takers(draft)]

    def run(self, draft: Draft) -> None:
        if not (self._takers(draft) or draft.seat.is_gm):
            raise Conflict("stairs-too-far")
        campaign, stairs = draft.campaign, find_feature(draft, self.stairs, FeatureKind.STAIRS)
        draft.require(not campaign.fight, "stairs-in-a-fight", "")
        draft.require(not campaign.pauses, "question-open", "")
        scene = campaign.scenes.get(stairs.to)
        if not draft.seat.is_gm and (stairs.barred or scene is None):
            raise Conflict("stairs-barred")
        if scene is None:
            raise Conflict("stairs-to-nowhere")
        draft.note(Text("stairs.taken", seat=draft.seat.name), icon="stairs")
        change_scene(draft, scene)
        draft.revealing = True
        if arrival := other_end(campaign, stairs) or entrance_of(campaign, scene.id):
            place_together(draft, [hero.id for hero in campaign.party], arrival.point)
        else:
            bring_the_party(draft)

    def _stairs(self, draft: Draft) -> Feature:
        stairs = find_as_known(draft, self.stairs, FeatureKind.STAIRS)
        if stairs.scene != draft.campaign.setup.scene:
            raise Conflict("not-the-tables-scene")
        return stairs

    def _takers(self, draft: Draft) -> list[str]:
        return heroes_at(draft.campaign, self._stairs(draft), draft.seat)


class Enter(Command):
    """Brings the whole party to the entrance of the table's scene."""

    type = "party.enter"

    def run(self, draft: Draft) -> None:
        entrance = entrance_of(draft.campaign, draft.campaign.setup.scene)
        if entrance is None:
            raise Conflict("no-entrance")
        enter(draft, entrance.point)


COMMANDS = (LinkStairs, TakeStairs, Enter)
