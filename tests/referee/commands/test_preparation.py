"""The bestiary, the card library, scenes and encounters, as a GM uses them."""

import pytest

from app.games import GAMES
from app.rules.cards.ready_copies import on_shelf
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, Table, refused

READY = GAMES["ruines"].library(ENGLISH).figures
WOLF, MILAVA = READY["wolf"].to_json(), READY["milava"].to_json()
WEST, EAST = ([[x, 0], [x + 8, 0], [x + 8, 12], [x, 12]] for x in (0, 8))


def newest(collection):
    return max(collection)


def names(characters):
    return [one.name for one in characters]


@pytest.fixture
def table():
    table = Table()
    table.do("character.copy", figure=MILAVA)
    table.player = table.join("Inès", table.id("Milava"))
    return table


@pytest.fixture
def den(table):
    """Two ghouls wait in the east of a scene that the table has not seen."""
    table.mark = len(table.journal)
    table.do("scene.create", name="Crypt")
    table.crypt = newest(table.campaign.scenes)
    table.do("zone.create", scene=table.crypt, name="Stairs", outline=WEST)
    table.do("zone.create", scene=table.crypt, name="Ossuary", outline=EAST)
    table.stairs, table.ossuary = table.campaign.zones
    table.do("zone.border", zone=table.stairs, other=table.ossuary, open=True, skill="athletisme")
    table.do("encounter.create", name="Supper", notes="A traitor", scene=table.crypt)
    den = newest(table.campaign.encounters)
    table.do("character.copy", figure=WOLF, name="Ghoul", count=2, shelf=den, zone=table.ossuary)
    return den


def test_five_wolves_are_numbered_on_placed_and_in_the_fight():
    table = Table(sample=True)
    zone = table.campaign.zone_of(table.id("Lookout"))
    table.do("character.copy", figure=WOLF)
    table.do("character.copy", figure=WOLF, count=5, zone=zone.id, hidden=True, veiled=True)
    first, *pack = table.campaign.fighters[-6:]
    assert names([first, *pack]) == ["Wolf", *(f"Wolf {n}" for n in range(2, 7))]
    assert all(one.hidden and one.veiled for one in pack)
    assert {table.campaign.zone_of(one.id) for one in pack} == {zone}
    assert len({table.campaign.placed[one.id].point for one in pack}) == 5


def test_the_longest_name_can_still_be_numbered(table):
    for _ in range(2):
        table.do("character.copy", figure={"name": "é" * 80}, count=2)
    assert [name[-2:] for name in names(table.campaign.cast[1:])] == [" 1", " 2", " 3", " 4"]
    assert invariants.reloaded(table.campaign) == table.campaign


def test_a_duplicate_has_its_own_cards_and_no_player(table):
    table.do("character.copy", character=table.id("Milava"))
    twin = table.id("Milava 2")
    table.do("card.edit", card=table.campaign.held_by(twin)[0][0].id, design={"name": "Stick"})
    held = [[d.name for _, d in table.campaign.held_by(id)] for id in (table.id("Milava"), twin)]
    assert held == [[arm, "Padded jack", "Buckler", "Cordial"] for arm in ("Sabre", "Stick")]
    assert table.campaign.controller(twin).is_gm


def test_a_character_is_saved_to_the_bestiary_unhurt_and_unnumbered(table):
    table.do("character.copy", figure=WOLF, count=2)
    table.do("character.affect", characters=[table.id("Wolf 2")], impact={"kind": "wound"})
    table.do("character.copy", character=table.id("Wolf 2"), shelf="bestiary")
    [saved] = on_shelf(table.campaign, "bestiary")
    assert (saved.name, saved.sheet["vaillance"]) == ("Wolf", 12)
    table.do("character.copy", character=saved.id)
    assert names(table.campaign.cast)[-1] == "Wolf 3"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "copy-one-character"),
        ({"character": "nobody"}, "not-found"),
        ({"figure": WOLF, "shelf": "nowhere"}, "not-found"),
        ({"figure": WOLF, "count": 21}, "invalid.too-big"),
        ({"figure": {"name": "X", "sheet": {"combat": 100}}}, "invalid.too-big"),
        (
            {"figure": {"name": "X", "cards": [{"id": "", "name": "Y", "kind": "?"}]}},
            "invalid.choice",
        ),
    ],
)
def test_a_bad_copy_is_refused(table, fields, code):
    with refused(code):
        table.do("character.copy", **fields)


def test_a_shelved_character_stays_out_of_play(table, den):
    ghoul, milava = table.id("Ghoul 1"), table.id("Milava")
    table.do("scene.open", scene=table.crypt)
    with refused("shelved"):
        table.do("fight.start", fighters=[milava, ghoul])
    table.do("fight.start")
    for type, fields in {
        "fight.add": {"character": ghoul},
        "token.place": {"character": ghoul},
        "character.assign": {"character": ghoul, "seat": table.player},
        "character.lend": {"character": ghoul, "seat": table.player},
        "character.absent": {"character": ghoul, "absent": False},
        "roll.call": {"characters": [ghoul], "roll": {"type": "ruines.check"}},
        "ruines.check": {"character": ghoul},
        "ruines.assault": {"character": milava, "target": ghoul},
        "ruines.onslaught": {"attacks": {ghoul: milava}},
    }.items():
        with refused("shelved"):
            table.do(type, override=True, **fields)
    assert list(table.campaign.placed) == list(table.campaign.fight.order) == [milava]


def test_nothing_prepared_reaches_a_player(table, den):
    ghoul, milava = table.id("Ghoul 1"), table.id("Milava")
    table.do("scene.edit", scene=table.crypt, weather="fog")
    table.do("token.place", character=milava, scene=table.crypt)
    table.do("token.place", character=ghoul, scene=table.crypt, zone=table.stairs)
    table.do("token.move", token=f"{table.crypt}-{milava}", x=12, y=3)
    table.do("token.remove", token=f"{table.crypt}-{milava}")
    table.do("journal.undo")
    table.do("design.save", design={"name": "Cursed ring"})
    table.do("card.give", source=newest(table.campaign.designs), character=ghoul)
    table.do("character.copy", figure=READY["zorica"].to_json(), shelf="bestiary")
    table.do("character.edit", character=table.id("Zorica"), field="sheet.destiny", value=9)
    table.do("encounter.edit", encounter=den, ambush="adversary")
    table.do("encounter.copy", encounter=den)
    table.do("scene.copy", scene=table.crypt)

    assert [table.told(entry, table.player) for entry in table.journal[table.mark :]] == [""] * (
        len(table.journal) - table.mark
    )
    known = repr(table.view(table.player).campaign)
    secrets = ("Crypt", "Ossuary", "Supper", "traitor", "Ghoul", "Cursed", "Zorica", ghoul, den)
    assert [secret for secret in secrets if secret in known] == []
    with refused("not-found"):
        table.do("character.pick", character=table.id("Zorica"), by=table.player)
    table.do("zone.create", name="Yard", outline=WEST)
    with refused("not-found"):
        table.do("ruines.move", character=milava, zone=table.ossuary, by=table.player)


def test_an_encounter_opens_in_one_step_and_is_undone_in_one(table, den):
    table.do("encounter.edit", encounter=den, ambush="adversary")
    before = table.state
    table.do("encounter.open", encounter=den)
    seen = table.view(table.player).campaign
    assert {one.name: seen.zone_of(one.id).name for one in seen.fighters} == {
        "Milava": "Stairs",
        "Ghoul 1": "Ossuary",
        "Ghoul 2": "Ossuary",
    }
    assert (seen.scene.name, seen.fight.turn) == ("Crypt", "adversary")
    assert "Supper" not in table.told(seat=table.player)
    table.do("journal.undo")
    assert table.state == before


def test_playing_an_encounter_again_takes_insisting_and_reinforces_the_fight(table, den):
    table.do("encounter.open", encounter=den)
    with refused("encounter-played"):
        table.do("encounter.open", encounter=den)
    table.do("encounter.open", encounter=den, override=True)
    assert names(table.campaign.fighters) == ["Milava", *(f"Ghoul {n}" for n in (1, 2, 3, 4))]


def test_leaving_a_scene_in_a_fight_takes_insisting_and_ends_it(table, den):
    table.do("fight.start")
    with refused("fight-elsewhere"):
        table.do("scene.open", scene=table.crypt)
    table.do("scene.open", scene=table.crypt, override=True)
    assert (table.campaign.fight, list(table.campaign.placed)) == (None, [table.id("Milava")])


def test_a_copy_of_a_scene_has_its_own_zones_and_borders(table, den):
    table.do("scene.copy", scene=table.crypt)
    table.do("scene.delete", scene=table.crypt)
    copy = table.campaign.scenes[newest(table.campaign.scenes)]
    zones = table.campaign.zone_map_of(copy)
    assert (copy.name, names(zones.zones.values())) == ("Crypt 2", ["Stairs", "Ossuary"])
    assert zones.border(*zones.zones.values()).skill == "athletisme"


def test_an_encounter_outlives_its_scene_and_the_tables_scene_stays(table, den):
    table.do("scene.delete", scene=table.crypt)
    assert not table.campaign.zones
    with refused("scene-in-use"):
        table.do("scene.delete", scene=table.campaign.setup.scene)
    table.do("encounter.open", encounter=den)
    assert len(table.campaign.placed) == len(table.campaign.tokens) == 3


def test_a_copy_of_an_encounter_outlives_the_original(table, den):
    table.do("encounter.copy", encounter=den)
    table.do("encounter.delete", encounter=den)
    assert len(table.campaign.characters) == len(table.campaign.tokens) == 3
    table.do("encounter.open", encounter=newest(table.campaign.encounters))
    assert table.campaign.zone_of(table.campaign.fighters[-1].id).name == "Ossuary"


def test_copies_follow_their_design_and_outlive_it(table):
    milava = table.id("Milava")
    table.do("design.save", design={"name": "Ring", "kind": "item"})
    ring = newest(table.campaign.designs)
    table.do("card.give", source=ring, character=milava, quantity=2)
    table.do("design.save", replaces=ring, design={"name": "Cursed ring"})
    assert table.campaign.designs[ring].kind == "item"
    table.do("design.delete", source=ring)
    card, design = table.campaign.held_by(milava)[-1]
    assert (design.name, card.quantity) == ("Cursed ring", 2)
    assert not design.listed
