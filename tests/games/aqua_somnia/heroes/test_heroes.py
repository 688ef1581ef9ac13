import pytest

from app.games.aqua_somnia.character.combat_die import combat_die, weapon_of
from app.games.aqua_somnia.character.traits import traits_of
from app.games.aqua_somnia.content.library import library
from app.games.aqua_somnia.heroes.creation import TILE_ARCHETYPES
from app.games.aqua_somnia.heroes.reputation import group_reputation
from app.games.aqua_somnia.screens.hero_guide import STARTING_KITS, hero_guide
from app.games.aqua_somnia.screens.tile import tile_view
from app.world.seats.seat import Role
from tests.games.aqua_somnia.table import AquaTable
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, FRENCH, refused

NOTICED = {"word": "noticed", "nickname": "the Ferrywoman", "title": "", "circles": ["Pilots"]}


@pytest.fixture
def table():
    return AquaTable()


def make(table, name="Zoé", by=None, **fields):
    table.do("aqua-somnia.make", name=name, by=by, **fields)
    return table.id(name)


def dice(table, hero):
    campaign, one = table.campaign, table.campaign.characters[hero]
    traits = {trait.label: trait.colour for trait in traits_of(campaign, one)}
    return traits, combat_die(campaign, one, weapon_of(campaign, one))


def holder(table, hero):
    held = table.campaign.held_by(hero)
    return [design.traits["spell"] for card, design in held if card.place == "hand"]


@pytest.mark.rule("aqua-somnia.tile")
def test_a_new_hero_has_five_pv_a_white_die_and_what_its_player_wrote(table):
    player = table.join("Inès")
    hero = make(table, by=player, passive="Alert", weakness="Fire", heroic="Swell", motto="Row")
    one, sheet = table.campaign.characters[hero], table.sheet(hero)
    assert (one.player, sheet["pv"], sheet["pv_max"], sheet["motto"]) == (player, 5, 5, "Row")
    assert dice(table, hero) == ({}, "white")
    rows = tile_view(table.campaign, one).rows
    assert [row.name for row in rows[1:]] == ["Alert", "Swell", "Fire"]
    assert rows[-1].chance == table.chance("weakness", hero) == pytest.approx(1 / 6)


@pytest.mark.rule("aqua-somnia.tile")
def test_six_common_skills_unless_the_campaign_says_five(table):
    hero = table.hero()
    table.edit(hero, skills=[*"abcdef"])
    with refused("aqua-somnia.too-many-skills"):
        table.edit(hero, skills=[*"abcdefg"])
    table.do("campaign.house-rule", setting="common_skills", value=5)
    with refused("aqua-somnia.too-many-skills"):
        table.edit(hero, skills=[*"uvwxyz"])


@pytest.mark.rule("aqua-somnia.kits")
def test_swapping_or_stowing_kits_changes_the_hero(table):
    hero = make(table, major="duellist-cape", own_minor="Piloting", pack=False)
    (cape, design), (piloting, _) = table.campaign.held_by(hero)
    fencing = design.traits["trait"]
    assert dice(table, hero) == ({fencing: "violet", "Piloting": "green"}, "blue")
    table.do("card.move", card=piloting.id, place="equipped", slot="major")
    assert dice(table, hero) == ({"Piloting": "violet", fencing: "green"}, "blue")
    table.do("card.move", card=cape.id, place="hand")
    assert dice(table, hero) == ({"Piloting": "violet"}, "white")


@pytest.mark.rule("aqua-somnia.kits")
@pytest.mark.parametrize(
    ("archetype", "pv", "colours"), [("tank", 8, {"green"}), ("expert", 3, {"violet"})]
)
def test_an_archetype_sets_what_the_kits_roll(table, archetype, pv, colours):
    hero = make(table, archetype=archetype, major="ferry-pole", minor="cook-apron")
    assert (table.pv(hero), {*dice(table, hero)[0].values()}) == (pv, colours)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"major": "soin"}, "invalid.choice"),
        ({"archetype": "priest"}, "invalid.choice"),
        ({"gear": "black-armour"}, "invalid.choice"),
        ({"major": "monk", "minor": "monk"}, "aqua-somnia.same-kit"),
    ],
)
def test_only_what_the_steps_offer_can_be_taken(table, fields, code):
    with refused(code):
        make(table, **fields)


def test_the_steps_read_in_both_languages_and_offer_no_kit_twice():
    picks = hero_guide({"major": "monk", "archetype": "nonsense"}).picks
    invariants.check_wording(picks)
    assert len(picks["archetype"]) == len(TILE_ARCHETYPES) == 9
    assert {pick.value for pick in picks["minor"]} == STARTING_KITS.keys() - {"monk"}


def test_each_weapon_says_whether_the_chosen_kits_can_handle_it():
    def hints(**filled):
        return {pick.value: ENGLISH(pick.hint) for pick in hero_guide(filled).picks["gear"]}

    fencer = hints(minor="duellist-cape")
    assert fencer["rapier"] == "Melee · you have the trait"
    assert fencer["pistol"] == "Ranged · you lack: Firearms"
    assert "you lack" in hints(minor="duellist-cape", own_minor="Piloting")["rapier"]


@pytest.mark.rule("aqua-somnia.starter-pack")
def test_a_new_hero_has_a_slot_for_a_first_loot(table):
    hero = make(table)
    table.act("capture", hero, target=table.foe(pv=0))
    assert len(holder(table, hero)) == table.sheet(hero)["holder"]


@pytest.mark.rule("aqua-somnia.starter-pack")
def test_one_pack_is_shared_among_a_players_heroes(table):
    player = table.join("Inès")
    first = make(table, by=player, gear="rapier")
    second = make(table, "Malo", player, gear="bow")
    assert holder(table, first) == ["information", "contact", "voyance", "soin"]
    assert holder(table, second) == ["brevet", "blank"]
    assert (table.coins(first, "gold"), table.coins(second, "gold")) == (10, 0)
    assert dice(table, first)[1] == dice(table, second)[1] == "blue"
    for more, code in (({"gold": 1}, "no-gold"), ({"cards": ["soin"]}, "no-card")):
        with refused(f"aqua-somnia.pack.{code}"):
            table.act("starter-pack", second, by=player, **more)
    assert table.coins(make(table, "Lou", table.join("Sam")), "gold") == 10


@pytest.mark.rule("aqua-somnia.starter-pack")
def test_what_does_not_fit_stays_in_the_pack(table):
    hero, six = table.hero(), ["information", "contact", "voyance", "soin", "brevet", "blank"]
    with refused("aqua-somnia.pack.no-room"):
        table.act("starter-pack", hero, cards=six)
    with refused("aqua-somnia.pack.no-card"):
        table.act("starter-pack", hero, cards=["soin", "soin"])
    table.act("starter-pack", hero, cards=six[1:], gold=4, gear="knife")
    with refused("aqua-somnia.pack.has-gear"):
        table.act("starter-pack", hero, gear="bow")
    other = make(table, by=table.join("Inès", hero))
    assert (holder(table, other), table.coins(other, "gold")) == (["information"], 6)


@pytest.mark.rule("aqua-somnia.reputation")
def test_any_player_proposes_and_the_gm_confirms(table):
    hero, neighbour = table.hero(), table.join("Malo")
    table.act("propose-reputation", hero, reputation=NOTICED, by=neighbour)
    assert (table.sheet(hero)["reputation"]["word"], table.sheet(hero)["proposed"]) == ("", NOTICED)
    table.act("reputation", hero, reputation=NOTICED)
    assert table.sheet(hero)["reputation"] == NOTICED and "proposed" not in table.sheet(hero)
    assert "noticed · “the Ferrywoman” · Pilots" in table.told(seat=neighbour)
    table.act("propose-reputation", hero, reputation={"word": "legend"}, by=neighbour)
    table.act("decline-reputation", hero)
    assert table.sheet(hero)["reputation"] == NOTICED and "proposed" not in table.sheet(hero)


@pytest.mark.rule("aqua-somnia.reputation")
def test_the_gm_alone_sets_the_groups_and_no_player_writes_their_own(table):
    hero = table.hero()
    player = table.join("Inès", hero)
    table.do("aqua-somnia.reputation", reputation={"word": "feared"})
    assert group_reputation(table.view(player).campaign).word == "feared"
    with refused("gm-only"):
        table.do("aqua-somnia.reputation", reputation=NOTICED, by=player)
    for field, value in (("reputation.word", "legend"), ("pack.gold", 0), ("out_of_place", True)):
        with refused("gm-only"):
            edit = {"character": hero, "field": f"sheet.{field}", "value": value}
            table.do("character.edit", by=player, **edit)


def test_nothing_is_proposed_by_a_spectator_or_for_an_adversary(table):
    hero, foe = table.hero(), table.foe()
    with refused("spectator"):
        watcher = table.join("Zoé", role=Role.SPECTATOR)
        table.act("propose-reputation", hero, reputation=NOTICED, by=watcher)
    with refused("aqua-somnia.heroes-only"):
        table.act("propose-reputation", foe, reputation=NOTICED)


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH])
def test_ready_characters_follow_the_book_and_have_room_for_their_cards(table, tongue):
    figures = library(tongue).figures
    for figure in figures.values():
        table.do("character.copy", figure=figure.to_json(), place=False)
    assert {card.place for card in table.campaign.cards.values()} == {"equipped", "hand"}
    foes = {(f.sheet["die"], f.sheet["pv"]) for f in figures.values() if f.side == "adversary"}
    assert foes == {("white", 1), ("white", 2), ("blue", 5), ("red", 7), ("black", 10)}
    for one in table.campaign.cast:
        invariants.check_wording(tile_view(table.campaign, one).rows)
        assert len(dice(table, one.id)[0]) == (1 if not one.sheet["heroic"] else 2)
    assert dice(table, table.id("Nyx"))[1] == "red"


@pytest.mark.rule("aqua-somnia.starter-pack")
def test_every_ready_hero_has_a_slot_for_a_first_loot(table):
    for figure in library(ENGLISH).figures.values():
        if figure.side == "hero":
            table.do("character.make", name=figure.name, ready=figure.name)
            hero = table.id(figure.name)
            assert len(holder(table, hero)) < table.sheet(hero)["holder"], figure.name


@pytest.mark.rule("aqua-somnia.summoner")
@pytest.mark.parametrize("own", [[], ["Fire"]])
def test_a_summoner_has_its_weakness_in_the_guide_and_on_the_tile(table, own):
    assert ENGLISH(hero_guide({"minor": "summoner"}).kit_weakness) == "Loss of control"
    hero = make(table, major="summoner", weakness="".join(own))
    rows = tile_view(table.campaign, table.campaign.characters[hero]).rows
    names = [
        row.name if isinstance(row.name, str) else ENGLISH(row.name) for row in rows if row.chance
    ]
    assert names == [*own, "Loss of control"]
