"""A campaign is put under a file, when it opens or in the middle of play."""

import pytest

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.ready_heroes import ready_heroes_of
from app.referee.transfer.copying import Picks, copy_from
from app.rules.cards.ready_copies import on_shelf
from app.world.character import BESTIARY
from app.world.refusal import Conflict, Forbidden, Missing
from tests.games.libre.files.games import BARE, TIDES, changed, opened
from tests.games.libre.game_table import GameTable
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, FRENCH, read_game, refused


@pytest.fixture
def fight():
    return opened(sample=True)


def held(table, character):
    return sorted((d.name, card.place.value) for card, d in table.campaign.held_by(character))


def warnings(table, game):
    preview = table.view().game.files.preview(table.campaign, read_game(game))
    return list(map(ENGLISH, preview.warnings))


def test_without_its_sample_a_campaign_has_the_ready_content_and_nobody_in_play():
    table = opened()
    campaign, eel = table.campaign, table.id("Giant eel")
    assert (campaign.cast, campaign.fight) == ([], None)
    assert [d.name for d in campaign.designs.values() if d.listed] == [
        "Harpoon",
        "Tonic",
        "Oilskin",
    ]
    assert held(table, eel) == [("Harpoon", "equipped"), ("Oilskin", "equipped")]
    assert table.sheet(eel)["numbers"]["health_max"] == 8
    table.do("table.roll", table=next(iter(campaign.roll_tables)), dice=[5])
    assert "Haar" in table.told()


def test_the_first_fighter_of_the_sample_can_strike_at_once(fight):
    nerin, eel = fight.id("Nerin"), fight.id("Giant eel 1")
    assert [one.name for one in fight.campaign.fighters] == ["Nerin", "Giant eel 1", "Giant eel 2"]
    assert len(fight.campaign.designs) == 3
    # 8 + 5 against 10 + 2 + 1, and then 3 + 1 from 8.
    fight.do("libre.act", character=nerin, action="strike", targets=[eel], dice=[8, 3])
    assert fight.sheet(eel)["numbers"]["health"] == 4


def test_a_player_learns_nothing_of_the_bestiary_the_tables_or_the_sample():
    table = opened()
    seen = table.view(table.join("Inès"))
    known = "".join(each.to_text() for each in seen.campaign.entities())
    known += "".join(table.told(entry, seen.seat.id) for entry in table.journal)
    assert "Nerin" in known
    for secret in ("eel", "Anguille", "lampe", "Squall", "Grain", "wreck", "stirs"):
        assert secret not in known


def test_a_player_takes_a_ready_hero_with_its_gear():
    table = opened()
    table.do("character.make", by=table.join("Inès"), name="Ys", ready="Nerin")
    ys = table.id("Ys")
    assert held(table, ys) == [("Harpoon", "equipped"), ("Tonic", "bag"), ("Tonic", "bag")]
    assert table.campaign.purse(ys).coins == {"coin": 5}
    assert table.sheet(ys)["numbers"]["health_max"] == 14


def test_sheets_keep_their_values_and_one_undo_takes_it_all_back():
    table = GameTable()
    table.set(table.aude, luck=0, might=7)
    before, state = table.campaign, table.state
    assert "Value that sheets keep aside: Luck." in warnings(table, TIDES)
    entry = table.import_game(TIDES)
    invariants.check_entries(before, [entry], table.campaign)
    assert [table.number(table.aude, name) for name in ("luck", "might", "dread")] == [0, 7, 0]
    assert "luck" not in blueprint_of(table.campaign).fields_by_name
    table.do("journal.undo")
    assert table.state == state


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_a_second_import_doubles_nothing_in_any_language(fight, tongue):
    before = fight.campaign
    fight.import_game(changed("price = 7", "price = 9"), tongue)
    after = fight.campaign
    for collection in ("characters", "designs", "roll_tables"):
        assert after.collection(collection).keys() == before.collection(collection).keys()
    assert (len(after.cards), list(ready_heroes_of(after))) == (len(before.cards), ["Nerin"])
    assert after.held_by(fight.id("Nerin"))[0][1].prices == {"coin": 9}


def test_the_preview_names_what_is_replaced(fight):
    assert warnings(fight, changed("start = 12", "start = 13")) == [
        "Rule that the file rewrites: Health.",
        "Cards that are replaced, with their copies: Harpoon, Tonic, and Oilskin.",
        "Ready hero who is replaced: Nerin.",
        "Replaced in the bestiary: Giant eel.",
        "Table that is replaced: Weather.",
    ]


def test_ready_content_that_the_file_does_not_name_stays(fight):
    fight.import_game(BARE)
    assert [one.name for one in on_shelf(fight.campaign, BESTIARY)] == ["Giant eel"]
    assert list(ready_heroes_of(fight.campaign)) == ["Nerin"]


def copy_the_design(table):
    picks, campaign = Picks(house_rules=("blueprint",)), table.campaign
    source = opened(BARE).campaign
    table._commit(copy_from(campaign, campaign.gm, source, picks, table._context()))


REPLACING = pytest.mark.parametrize(
    "replace", [lambda table: table.import_game(BARE), copy_the_design], ids=["file", "copy"]
)


@REPLACING
def test_conditions_and_calls_that_are_gone_are_lifted_and_withdrawn(fight, replace):
    nerin = fight.id("Nerin")
    for condition in ("Soaked", "prone"):
        impact = {"kind": "afflict", "condition": condition}
        fight.do("character.affect", characters=[nerin], impact=impact)
    fight.do("roll.call", roll={"type": "libre.act", "action": "pray"})
    fight.import_game(TIDES)
    assert (len(fight.campaign.effects), len(fight.campaign.calls)) == (2, 1)
    assert "Loses a condition that goes: Nerin." in warnings(fight, BARE)
    replace(fight)
    assert [effect.condition for effect in fight.campaign.effects.values()] == ["prone"]
    assert not fight.campaign.calls


@REPLACING
def test_it_waits_for_an_action_that_has_yet_to_change_a_gauge(fight, replace):
    nerin, eel = fight.id("Nerin"), fight.id("Giant eel 1")
    fight.do("libre.act", character=nerin, action="strike", targets=[eel], dice=[1])
    with refused("libre.action-waits", Conflict):
        replace(fight)


def test_a_renamed_field_reaches_the_ready_heroes():
    table = opened()
    table.do("libre.save-field", field={"label": "Brawn", "name": "brawn"}, replaces="might")
    table.do("character.make", name="Ys", ready="Nerin")
    numbers = table.sheet(table.id("Ys"))["numbers"]
    assert (numbers["brawn"], "might" in numbers) == (5, False)


def test_a_hero_is_kept_unhurt_and_without_its_players_notes(fight):
    nerin = fight.id("Nerin")
    for field, value in (("numbers.health", 2), ("numbers.dread", 3), ("texts.notes", "I lied")):
        fight.do("character.edit", character=nerin, field=f"sheet.{field}", value=value)
    fight.do("character.edit", character=nerin, field="name", value="Ys")
    with refused("gm-only", Forbidden):
        fight.do("libre.keep-hero", character=nerin, by=fight.join("Inès", nerin))
    fight.do("libre.keep-hero", character=nerin)
    kept = ready_heroes_of(fight.campaign)["Ys"]
    assert (kept.sheet.numbers["health"], kept.sheet.numbers["dread"]) == (14, 0)
    assert (kept.sheet.texts, len(kept.cards)) == ({"motto": "Hold fast"}, 3)


def test_a_ready_hero_is_removed(fight):
    fight.do("libre.remove-ready-hero", name="Nerin")
    assert not ready_heroes_of(fight.campaign)
    with refused("not-found", Missing):
        fight.do("libre.remove-ready-hero", name="Nerin")


def test_an_undo_never_brings_back_a_design_with_faults(fight):
    setup = fight.campaign.setup
    faulty = setup.state | {"blueprint": setup.state["blueprint"] | {"down": "@nothing"}}
    fight.campaign = fight.campaign.with_entity("setups", setup.id, setup.but(state=faulty))
    fight.do("libre.edit-game", down="@health = 0")
    with refused("libre.damaged-design", Conflict):
        fight.do("journal.undo")
