"""After each random step, players have what is in plain view, and nothing that cannot be seen."""

import json
import random
from collections import Counter

import numpy as np
import pytest
import shapely
from shapely import Point, Polygon

from app.world.picture import TILE, size_of
from tests.helpers.data.pictures import opened
from tests.web.leaks.chances import Chances
from tests.web.leaks.crawl import Crawl
from tests.web.leaks.dungeon import GM_ONLY, IS_A_LONG_RUN, MARK, WIDTH, Case, build, cases
from tests.web.leaks.explored import Explored, sights_on_the_way
from tests.web.leaks.oracle import EDGE, FOG_EDGE, Sight, is_near, line, looks, on_scene, patch

STEPS = 48 if IS_A_LONG_RUN else 16


class Watched:
    def __init__(self, client, dice, case):
        self.crawl, self.luck = Crawl(client, dice, case.game), random.Random(str(case))
        self.explored, self.done, self.checked = Explored(), [], Counter()
        build(self.crawl, case, self.explored)
        self.sight = Sight(self.campaign)
        self.told = self._names_on_show(self.explored.of(self.campaign))
        self.remembered = {id: {look, None} for id, (look, _) in looks(self.campaign).items()}
        """By door or feature, each look that the party may have seen last."""
        self.drawn = {}
        """By page, the characters that its last push left on show."""

    @property
    def campaign(self):
        return self.crawl.campaign

    @property
    def last(self):
        return str(self.done[-3:])

    @property
    def secrets(self):
        """The names of this dungeon that nothing has shown the party."""
        names = (getattr(it, "name", getattr(it, "label", "")) for it in self.campaign.entities())
        return {name for name in names if str(name).startswith(MARK)} - self.told | {GM_ONLY}

    def step(self):
        chances, before = Chances(self.crawl, self.luck), self.campaign
        by, command = self.luck.choice(
            [
                *[("player", chances.by_a_player)] * 4,
                *[("gm", chances.by_the_gm_on_the_map)] * 3,
                ("gm", chances.by_the_gm_in_the_open),
            ]
        )
        status, reply = self.crawl.post(by, command := command())
        if status != 200:
            assert by == "gm" or not [name for name in self.secrets if name in reply], command
            return False
        self.done.append((by, command))
        self._learn(before, sights_on_the_way(before, self.campaign))
        return True

    def check(self, thoroughly):
        chances = Chances(self.crawl, self.luck)
        focus = {name: it for name, it in chances.focus().items() if it not in self._unseen_ids()}
        self.crawl.hold(*chances.gesture())
        texts = self.crawl.sent(focus) | (self.crawl.fetched(focus) if thoroughly else {})
        for name, text in texts.items():
            # A push names whoever it takes away.
            secrets = self.secrets | (self._unseen_ids() - self.drawn.get(name, set()))
            assert not [each for each in secrets if each in text], f"{name}: {self.last}"
        for name in texts.keys() & {"state", "spectator's state"}:
            [scene] = json.loads(texts[name])["scenes"]
            self._check_tokens(scene)
            self._check_furniture(scene)
            self._check_walls(scene)
        self.drawn |= {name: self.shown for name in texts if "push" in name}
        if thoroughly:
            self._check_pixels()

    def _check_tokens(self, scene):
        self.shown = {token["character"] for token in scene["tokens"]}
        for id, token in self.campaign.placed.items():
            one = self.campaign.characters[id]
            if one.hidden or not (one.is_hero or self.sight.may_see(token.point)):
                assert id not in self.shown, f"{one.name}: {self.last}"
                self.checked["unseen"] += 1
            elif self.sight.plainly_sees(token.point):
                assert id in self.shown, f"{one.name}: {self.last}"
                self.checked["seen"] += not one.is_hero

    def _check_furniture(self, scene):
        sent = {it["id"]: (tuple(it["ends"]), it["open"]) for it in scene["doors"]}
        sent |= {it["id"]: (it["x"], it["y"], it["opened"]) for it in scene["features"]}
        for id, look in sent.items():
            assert look in self.remembered[id], f"{id}: {self.last}"
            shape = line(look[0]) if len(look) == 2 else Point(look[:2])
            assert self._may_know(shape), f"{id}: {self.last}"
        for id, (look, shape) in looks(self.campaign).items():
            if look and self.sight.faces(shape):
                assert sent.get(id) == look, f"{id}: {self.last}"
        assert not scene["lights"] and not any(door["locked"] for door in scene["doors"])

    def _check_walls(self, scene):
        known = self.explored.of(self.campaign).buffer(FOG_EDGE)
        assert all(known.contains(line(ends)) for ends in scene["walls"]), self.last

    def _check_pixels(self):
        known, seen = self.explored.of(self.campaign).buffer(FOG_EDGE), self.sight.seen
        for (column, row), content in self.crawl.tiles().items():
            is_white = np.asarray(opened(content).convert("L"))[2::4, 2::4] > 128
            ys, xs = np.indices(is_white.shape) * 4 + 2.5
            pixels = size_of(self.campaign.scene.picture)[0] / WIDTH
            xs, ys = (xs + column * TILE) / pixels, (ys + row * TILE) / pixels
            is_wrong = is_white & ~shapely.contains_xy(known, xs, ys)
            is_wrong |= ~is_white & shapely.contains_xy(seen.buffer(-EDGE), xs, ys)
            wrong = np.dstack((xs, ys, is_white))[is_wrong].tolist()
            assert not wrong, self.last

    def _learn(self, before, sights):
        campaign, self.sight = self.campaign, sights[-1]
        was, now = looks(before), looks(campaign)
        for id in was.keys() | now.keys():
            look, shape = now.get(id) or (None, was[id][1])
            kept = self.remembered.setdefault(id, {None})
            if look and self.sight.faces(shape):
                kept.clear()
            is_noticed = any(sight.may_notice(shape) for sight in sights)
            if is_noticed or not self.explored.surely_holds(campaign, shape):
                kept.add(look)
        self.explored.add(campaign, sights)
        self.told |= self._names_on_show(shapely.union_all([sight.seen for sight in sights]))

    def _names_on_show(self, seen):
        campaign = self.campaign
        monsters = [
            campaign.characters[id]
            for id, token in campaign.placed.items()
            if is_near(seen, Point(token.point), EDGE) and not campaign.characters[id].hidden
        ]
        features = [
            it
            for it in on_scene(campaign, "features")
            if self._may_know(patch(it)) and not it.secret
        ]
        zones = (it for it in on_scene(campaign, "zones") if self._may_know(Polygon(it.outline)))
        holders = [*monsters, *(it for it in features if it.opened), *campaign.party]
        designs = (design for it in holders for _, design in campaign.held_by(it.id))
        drawings = (it for it in on_scene(campaign, "drawings") if not it.secret)
        labels = {it.label for it in drawings if self._may_know(Point(it.points[0]))}
        return labels | {it.name for it in (campaign.scene, *monsters, *features, *zones, *designs)}

    def _may_know(self, shape):
        return self.explored.may_hold(self.campaign, shape)

    def _unseen_ids(self):
        campaign = self.campaign
        seen = {id for id, token in campaign.placed.items() if self.sight.may_see(token.point)}
        seen |= {one.id for one in campaign.fighters} - campaign.placed.keys()
        monsters = (one for one in campaign.characters.values() if not one.is_hero)
        return {one.id for one in monsters if one.hidden or one.id not in seen}


@pytest.mark.parametrize(
    "case",
    cases(
        Case("donjon", "grid", dark=True, fight=False),
        Case("libre", "free", dark=False, fight=True),
        Case("escarmouche", "hex", dark=True, fight=False),
    ),
    ids=str,
)
def test_players_get_all_that_is_seen_and_nothing_else(client, dice, case):
    watched = Watched(client, dice, case)
    for number in range(STEPS):
        assert any(watched.step() for _ in range(50))
        watched.check(thoroughly=number % 8 == 7)
    assert watched.checked["unseen"] and (watched.checked["seen"] or case.seed)
