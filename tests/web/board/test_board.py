"""The map as each seat receives it."""

from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.hosting.addresses import Addresses
from app.i18n.language import language
from app.settings import Settings
from app.web.board import for_templates as board
from app.web.board.ground.scenery import GROWTHS
from app.web.board.ground.zones import drawn_zones
from app.web.page.focus import Focus
from app.web.page.page import Page
from app.web.rendering.assets import Assets
from app.web.rendering.templates import Templates
from app.web.templates import NAMES
from app.world.geometry.zones import ZoneMap, is_drawable
from app.world.scene import Scene, Zone
from tests.helpers.memory.table import Table

MARKUP = '"><script>x</script>'
TEMPLATES = Templates(Addresses(Settings()), Assets(), NAMES)


def render(table, name, seat=None, subject="", tongue="en"):
    seat, now = table.view(seat).seat, SimpleNamespace(campaign=table.campaign)
    page = Page(SimpleNamespace(now=now, seat=seat, path="", signals=[]), Focus(subject=subject))
    return TEMPLATES.render(language(tongue), f"board/{name}.html", page=page)


def layer(table, name, seat=None):
    return ElementTree.fromstring(render(table, f"layers/{name}", seat))


def named(root, kind):
    return [node for node in root.iter() if kind in node.get("class", "").split()]


def words(node):
    return " ".join("".join(node.itertext()).split())


def draw(table, name, x, y=0, terrain="meadow"):
    outline = (x, y), (x + 4, y), (x + 4, y + 4), (x, y + 4)
    table.do("zone.create", name=name, terrain=terrain, outline=outline)
    return next(zone.id for zone in table.campaign.zones.values() if zone.name == name)


@pytest.fixture
def table():
    return Table(sample=True)


def test_a_hidden_token_never_reaches_a_player(table):
    player, lookout = table.join("Inès", plays=table.id("Milava")), table.id("Lookout")
    secrets = "Lookout", lookout, table.campaign.placed[lookout].id
    assert all(secret in render(table, "frame") for secret in secrets)
    assert not any(secret in render(table, "frame", player) for secret in secrets)
    table.do("character.hide", character=lookout, hidden=False)
    assert all(secret in render(table, "frame", player) for secret in secrets)


def test_a_player_may_move_only_their_own_token_and_cannot_build(table):
    player = table.join("Inès", plays=table.id("Milava"))
    movable = layer(table, "pieces", player).findall("*[@data-movable='true']")
    assert [token.get("data-name") for token in movable] == ["Milava"]
    assert 'data-kit="build"' not in render(table, "frame", player)


def test_a_token_says_in_words_what_it_shows(table):
    table.do("character.edit", character=table.id("Lookout"), field="sheet.vaillance", value=2)
    token = layer(table, "pieces").find("*[@data-name='Lookout']")
    assert token.get("aria-label").lower() == (
        "lookout, vaillance 2 of 8, the fir wood, hidden from the players"
    )
    assert named(token, "token-health")[0].get("stroke-dasharray") == "25 100"


def test_engagements_show_their_stake_while_both_ends_are_on_the_map(table):
    assert sorted(map(words, named(layer(table, "pieces"), "engagement"))) == ["", "×2"]
    table.do("token.remove", token=table.campaign.placed[table.id("Raider")].id)
    pieces = layer(table, "pieces")
    assert list(map(words, named(pieces, "engagement"))) == [""]
    assert [node.get("data-name") for node in pieces.findall(".//*[@data-absent]")] == ["Raider"]


def test_markup_in_names_stays_text(table):
    zone = draw(table, MARKUP, x=16)
    table.do("character.edit", character=table.id("Irka"), field="name", value=MARKUP)
    assert MARKUP in map(words, named(layer(table, "ground"), "region-name"))
    assert MARKUP in [token.get("data-name") for token in layer(table, "pieces")]
    for name in ("frame", "drawers/zone", "drawers/scene"):
        assert "<script" not in render(table, name, subject=zone)


def test_borders_show_the_gms_rulings():
    table = Table()
    west, middle, island = draw(table, "West", 0), draw(table, "Middle", 4), draw(table, "Isle", 11)
    assert len(named(layer(table, "ground"), "passage")) == 1
    table.do("zone.border", zone=west, other=middle, open=False)
    table.do("zone.border", zone=middle, other=island, open=True, skill="athletisme", difficulty=12)
    ground = layer(table, "ground")
    assert list(map(words, named(ground, "passage"))) == ["Athletics 12"]
    assert len(named(ground, "barrier")) == len(named(ground, "trail")) == 1


def test_a_river_runs_on_into_a_marsh_but_not_into_a_meadow():
    table = Table()
    for x, terrain in ((0, "meadow"), (4, "water"), (8, "marsh")):
        draw(table, terrain, x, terrain=terrain)
    wet = [
        region.look
        for region in board.ground(table.view(), table.campaign.scene).zones
        if region.river
    ]
    assert wet == ["water", "marsh"]


def test_a_scene_is_always_drawn_the_same(table):
    first = render(table, "layers/ground")
    copies = {("zones", id): zone.but() for id, zone in table.campaign.zones.items()}
    table.campaign = table.campaign.with_entities(copies)
    assert render(table, "layers/ground") == first


def test_a_default_name_is_never_one_in_use():
    table = Table()
    draw(table, "Zone 2", 0)
    assert layer(table, "ground").get("data-next-name") == "Zone 3"


def test_every_drawing_of_a_terrain_exists():
    drawn = {node.get("id") for node in ElementTree.fromstring(render(Table(), "props"))}
    wanted = {f"prop-{name}" for growth in GROWTHS.values() for name in growth.drawings if name}
    assert wanted <= drawn


def test_an_unknown_terrain_is_a_meadow():
    zone = Zone(id="z", scene="s", name="Z", terrain="lava", outline=((0, 0), (4, 0), (0, 4)))
    assert next(drawn_zones(ZoneMap(Scene(id="s", name="S"), [zone]), ())).look == "meadow"


@pytest.mark.parametrize("tongue", ["en", "fr"])
def test_the_drawer_of_a_deleted_zone_says_so(table, tongue):
    gone = language(tongue).translate("board.zone.gone")
    assert gone in render(table, "drawers/zone", subject="nowhere", tongue=tongue)


def outlines(length):
    return st.lists(st.tuples(length, length), min_size=3, max_size=5, unique=True).map(tuple)


OUTLINES = (
    outlines(st.integers(0, 9)) | outlines(st.floats(0, 12)) | outlines(st.floats(-1e4, 1e4))
).filter(is_drawable)


@settings(max_examples=60)
@given(st.lists(st.tuples(OUTLINES, st.sampled_from(list(GROWTHS))), min_size=1, max_size=3))
def test_any_outlines_can_be_drawn_in_bounded_size(zones):
    table = Table()
    for outline, terrain in zones:
        table.do("zone.create", name="Zone", outline=outline)
        # No one game has every terrain.
        zone = table.campaign.zones[max(table.campaign.zones)].but(terrain=terrain)
        table.campaign = table.campaign.with_entity("zones", zone.id, zone)
    ground = layer(table, "ground")
    assert len(named(ground, "region")) == len(zones)
    assert len(ElementTree.tostring(ground)) < 60_000 * len(zones)
