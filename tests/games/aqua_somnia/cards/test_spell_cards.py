import pytest

from tests.games.aqua_somnia.card_table import CardTable
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.spell-cards")


@pytest.fixture
def table():
    table = CardTable()
    table.ondine, table.basile = table.hero(), table.hero("Basile", pv_max=8, pv=1)
    table.ines, table.malo = table.join("Inès", table.ondine), table.join("Malo", table.basile)
    table.zoe = table.join("Zoé")
    return table


def readers(table, words):
    return {seat for seat in (table.ines, table.malo, table.zoe) if words in table.told(seat=seat)}


def test_soin_heals_in_full_and_is_spent_one_at_a_time(table):
    soin = table.deal(table.ondine, "soin", 2)
    with refused("aqua-somnia.nothing-to-heal"):
        table.do("card.use", card=soin, by=table.ines)
    table.do("card.use", card=soin, target=table.basile, by=table.ines)
    assert (table.pv(table.basile), table.has(table.ondine, "hand")) == (8, [("spell", "", 1)])


def test_in_a_fight_a_card_takes_the_action(table):
    tonic = table.deal(table.basile, "tonic", 2)
    table.foe(die="white")
    table.do("fight.start")
    table.accept()
    table.do("card.use", card=tonic, override=True)
    assert table.pv(table.basile) == 3
    assert table.campaign.fight.states[table.basile]["actions"] == 0


def test_voyance_shows_the_caster_alone_all_but_the_bank(table):
    table.do("card.turn", card=table.give(table.basile, "Love letter", "object"))
    table.do("card.move", card=table.give(table.basile, "Deed", "object"), place="bank")
    card = table.deal(table.ondine, "voyance")
    table.act("voyance", table.ondine, card=card, target=table.basile, by=table.ines)
    assert (readers(table, "Love letter"), readers(table, "Deed")) == ({table.ines}, set())
    assert table.place(card) == "discard"


def test_information_tells_the_caster_what_the_gm_picks(table):
    foe = table.foe(die="red", weakness="Salt", passive="Gills")
    table.do("character.veil", character=foe)
    card = table.deal(table.ondine, "information")
    table.act("information", table.ondine, card=card, target=foe, by=table.ines)
    [offer] = (o for o in table.offers() if o.proposal.command.type == "aqua-somnia.reply")
    line = offer.proposal.command.line
    table.do("aqua-somnia.reply", line=line, text="It lies.", details=["weakness"])
    assert readers(table, "It lies.") == readers(table, "Salt") == {table.ines}
    assert "Gills" not in table.told()
    assert not table.campaign.effects


def test_contact_is_a_private_line_for_the_day(table):
    card = table.deal(table.ondine, "contact")
    table.act("contact", table.ondine, card=card, target=table.basile, by=table.ines)
    [line] = table.campaign.effects
    table.act("speak", table.basile, line=line, text="Low tide", by=table.malo)
    assert readers(table, "Low tide") == {table.ines, table.malo}
    stranger = table.hero("Nour")
    with refused("not-found"):
        table.act("speak", stranger, line=line, text="Hello?")
    table.do("time.next-day")
    assert line not in table.campaign.effects


def test_the_gm_speaks_for_someone_who_is_not_on_the_table(table):
    card = table.deal(table.ondine, "contact")
    with refused("aqua-somnia.no-subject"):
        table.act("contact", table.ondine, card=card)
    table.act("contact", table.ondine, card=card, what="The ferryman")
    [offer] = (o for o in table.offers() if o.proposal.command.type == "aqua-somnia.reply")
    table.do("aqua-somnia.reply", line=offer.proposal.command.line, text="Who calls?")
    assert readers(table, "The ferryman, through Contact: Who calls?") == {table.ines}


def test_a_card_is_cast_only_by_its_holder_and_only_as_itself(table):
    voyance, recipe = table.deal(table.basile, "voyance"), table.deal(table.basile, "tonic-recipe")
    with refused("card-gone"):
        table.act("voyance", table.ondine, card=voyance, target=table.basile, by=table.ines)
    with refused("invalid.choice"):
        table.act("contact", table.basile, card=voyance, what="Anyone")
    for card in (voyance, recipe):
        with refused("aqua-somnia.not-playable"):
            table.do("card.use", card=card)


@pytest.mark.rule("aqua-somnia.whistle")
def test_a_whistle_calls_one_animal_for_its_player_and_sends_it_home(table):
    table.do("token.place", character=table.ondine)
    whistle = table.give(table.ondine, "Reed", "whistle", calls="Heron", die="blue", trait="Beak")
    table.act("whistle", table.ondine, card=whistle, by=table.ines)
    heron = table.id("Heron")
    sheet = table.sheet(heron)
    assert (sheet["pv"], sheet["die"], sheet["first_trait"]["name"]) == (3, "blue", "Beak")
    assert heron in table.campaign.placed
    assert table.campaign.controller(heron).id == table.ines

    rope = table.deal(heron, "rope")
    table.act("whistle", table.ondine, card=whistle, by=table.ines)
    assert heron not in table.campaign.characters
    assert (table.place(whistle), table.place(rope)) == ("hand", "stash")
