"""Making a vehicle, sailing it through a round, and what is said once it is out of action."""

import re

import pytest

from app.referee.offers import try_proposal
from tests.games.escarmouche.support import HEALS, form, gaps, large_buttons, margins, status
from tests.helpers.memory.table import ENGLISH, refused
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import sit, words_of

GALLEY = {"category": 5, "min_range": 10, "max_range": 200}


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False, game="escarmouche")


@pytest.mark.rule("escarmouche.vehicles")
def test_the_books_ship_rolls_five_dice_plus_twenty_and_five_dice_less_twenty(table):
    ship = {"category": 5, "attack": 20, "defence": -20, "hit_points_max": 200}
    ours, theirs = table.hero(**ship), table.foe(**ship)
    assert margins(table, ours, theirs) == gaps(5, 5, 10, 40)
    table.attack(ours, theirs, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    assert table.totals == [35, 20]
    assert table.life(theirs) == 185
    table.fight()
    with refused("escarmouche.vehicle"):
        table.act("charge", ours)


@pytest.mark.rule("escarmouche.vehicles")
def test_the_largest_vehicles_have_exact_odds_and_a_spread_that_can_be_drawn(table):
    table.do("campaign.house-rule", setting="die", value=20)
    ours, theirs = table.hero(category=20, attack=3), table.foe(category=19)
    assert margins(table, ours, theirs) == gaps(20, 19, 20, 3)
    odds = table.odds("escarmouche.attack", character=ours, target=theirs)
    bars = odds.by_margin()
    assert len(bars) <= 50
    assert sum(chance for _, outcome, chance in bars if outcome == "win") == odds.of("win")


@pytest.mark.rule("escarmouche.vehicles")
def test_the_ready_ship_is_offered_to_the_gm_alone(client, gm, player):
    assert "Héron" in words_of(client, sit(client, gm), drawer="hero")
    offered = words_of(client, sit(client, player), drawer="make")
    assert "Bertille" in offered and "Héron" not in offered


@pytest.mark.rule("escarmouche.vehicles")
def test_a_player_cannot_make_the_ready_ship_but_can_be_given_it(table):
    player = table.join("Inès")
    with refused("invalid.choice"):
        table.do("character.make", name="Mine", ready="Heron", by=player)
    table.do("character.make", name="Ours", ready="Heron")
    table.do("character.assign", character=table.id("Ours"), seat=player)
    assert [one.sheet["category"] for one in table.view(player).own] == [4]


@pytest.mark.rule("escarmouche.vehicles")
@pytest.mark.parametrize("drawer", ["hero", "add"])
def test_either_sides_form_has_a_vehicles_numbers(client, gm, drawer):
    html = client.get(sit(client, gm), params={"drawer": drawer}).text
    for field in ("category", "attack", "defence", "max_range"):
        assert html.count(f'name="sheet.{field}?"') == 1


@pytest.mark.rule("escarmouche.vehicles")
def test_a_round_waits_for_techniques_only_while_a_person_stands(table):
    ship, aude, _ = table.hero("Ship", category=2), table.hero(), table.foe(category=3)
    table.fight()
    assert table.turn == "declare"
    assert ENGLISH(status(table, ship).budget).startswith("A vehicle has no technique")
    table.hurt(aude, 20)
    table.until("move")
    before = table.state
    entry = table.do("fight.next", dice=(2, 9))
    assert table.turn == "order"
    assert sorted(part["initiative"] for part in table.campaign.fight.states.values()) == [0, 2, 9]
    table.do("journal.undo", seq=entry.action)
    assert table.state == before


@pytest.mark.rule("escarmouche.vehicles")
@pytest.mark.parametrize(
    ("start", "label", "end"),
    [(40, "Go towards", 30), (24, "Go towards", 20), (13, "Back away", 21), (10, "Back away", 20)],
)
def test_a_vehicle_moves_to_where_its_weapon_serves(table, start, label, end):
    ship, galley = table.hero(category=2), table.foe(at=start, **GALLEY)
    table.fight()
    table.until("move")
    [blow] = (o.proposal for o in table.offers(character=galley) if o.proposal.target == ship)
    assert ENGLISH(blow.label) == label
    table.act("move", galley, target=ship)
    assert table.campaign.placed[galley].point == (end, 10)


@pytest.mark.rule("escarmouche.vehicles")
def test_a_vehicle_with_no_move_left_cannot_back_away(table):
    ship, galley = table.hero(category=2), table.foe(at=12, **GALLEY)
    table.fight()
    table.until("move")
    table.act("move", galley, point=(2, 10))
    with refused("escarmouche.no-further"):
        table.act("move", galley, target=ship)


@pytest.mark.rule("escarmouche.vehicles")
def test_a_vehicle_aims_first_at_whoever_is_not_under_its_weapon(table):
    galley, _, far = table.foe(**GALLEY), table.hero(category=2), table.hero("Nilo", at=40)
    table.line_up(galley)
    assert table.view().game.targets(table.campaign, table.campaign.characters[galley])[0].id == far


@pytest.mark.rule("escarmouche.vehicles")
def test_the_adversaries_close_in_with_no_form_to_confirm(table):
    table.hero(), table.foe(at=40, category=2)
    table.fight()
    table.until("move")
    [close_in] = table.view().game.book.gm_proposals(table.campaign)
    assert (close_in.rank, try_proposal(table.view(), close_in).refusal) == ("main", None)


@pytest.mark.rule("escarmouche.vehicles")
def test_a_lone_shot_does_not_ask_for_the_only_weapon(table):
    ship, _ = table.hero(category=2), table.foe()
    [shot] = (o.proposal for o in table.offers(character=ship) if o.proposal.icon == "cross")
    assert [each.name for each in shot.inputs] == ["target", "modifier", "target_modifier"]


@pytest.mark.rule("escarmouche.vehicles")
def test_a_remedy_opens_on_a_person_rather_than_on_the_ship(table):
    aude, _ = table.hero(hit_points=15), table.hero("Ship", 12, category=2, hit_points=1)
    table.give(aude, "Tonic", "item", {"impacts": [HEALS]})
    assert form(table, aude, "use-item").target == aude


@pytest.mark.rule("escarmouche.vehicles")
def test_a_vehicle_out_of_action_says_how_it_is_repaired_until_it_is_a_wreck(table):
    player = table.join("Inès", ship := table.hero("Ship", category=2, hit_points=0))
    assert large_buttons(table, ship) == {}
    assert "until the GM repairs it" in ENGLISH(status(table, ship).budget)
    with refused("escarmouche.disabled"):
        table.drag(ship, 11, player)
    table.do("time.next-day")
    assert "Ship does not mend with the days" in table.told(seat=player)
    table.hurt(ship, 20, "heal")
    table.do("time.next-day")
    assert "Ship" not in table.told()
    table.hurt(ship, 30)
    assert ENGLISH(status(table, ship).budget) == "A wreck, beyond repair"
    table.do("time.next-day")
    assert "Ship" not in table.told()


@pytest.mark.rule("escarmouche.vehicles")
def test_the_next_day_asks_for_no_lodging_for_a_ship(client, gm):
    path, focus = sit(client, gm), {"drawer": "time", "subject": "day"}
    gm.do("character.create", name="Ship", sheet={"category": 2})
    assert "Repas et gîte" not in words_of(client, path, **focus)
    gm.do("character.create", name="Aude")
    assert "Repas et gîte" in words_of(client, path, **focus)


@pytest.mark.rule("escarmouche.vehicles")
def test_a_veiled_ship_sinks_as_a_ship_and_keeps_its_category_secret(table):
    player, ship = table.join("Inès", table.hero()), table.foe(category=7, hit_points=-12)
    table.do("character.veil", character=ship)
    seen = table.view(player)
    one = seen.campaign.characters[ship]
    assert [ENGLISH(chip.label) for chip in seen.status(one).chips] == ["Vehicle"]
    assert (seen.status(one).turn.key, one.sheet["category"]) == ("escarmouche.plight.wrecked", 1)


@pytest.mark.rule("escarmouche.vehicles")
def test_a_ship_takes_no_share_of_the_money(table):
    aude, ship = table.hero(), table.hero("Heron", category=4)
    table.do("money.grant", coins={"copper": 10})
    table.do("stash.split")
    assert [table.campaign.purse(one).coins for one in (aude, ship)] == [{"copper": 10}, {}]


@pytest.mark.rule("escarmouche.vehicles")
def test_a_phones_strip_gives_the_totals_of_dice_that_it_has_no_room_for(client, gm, player, dice):
    gm.do("character.create", name="Heron", sheet={"category": 4, "attack": 5})
    gm.do("character.create", name="Cutter", side="adversary", sheet={"category": 3, "defence": 2})
    heron, cutter = (one["id"] for one in gm.get()["characters"])
    dice.load(5, 5, 6, 7, 4, 4, 1)
    gm.do("escarmouche.attack", character=heron, target=cutter)
    strip = (
        client.get(sit(client, player)).text.partition('id="latest-')[2].partition("</button")[0]
    )
    assert re.findall(r'class="(?:total|die)[^>]*>(\d+)', strip) == ["28", "11"]
