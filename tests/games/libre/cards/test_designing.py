"""A card's form, its face, and what is checked as it is saved."""

import json

import pytest

from app.web.cards.designing import DesignForm
from app.web.cards.library import patterns
from app.web.page.forms import command_body
from app.world.refusal import Invalid
from tests.games.libre.armed_table import design, fields_without
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, refused

BAD = [
    ({"damage": "2d6+"}, "texts.damage"),
    ({"damage": "1d6+@wits"}, "texts.damage"),
    ({"damage": "@target.guard"}, "texts.damage"),
    ({"damage": "@card.damage"}, "texts.damage"),
    ({"damage": "999999d6"}, "texts.damage"),
    ({"damage": "60d6+41d4"}, "texts.damage"),
    ({"damage": "1d999999"}, "texts.damage"),
    ({"damage": 3}, "numbers.damage"),
    ({"reach": 31}, "numbers.reach"),
    ({"keen": 2}, "numbers.keen"),
    ({"circle": 3}, "numbers.circle"),
    ({"focus": -4}, "numbers.focus"),
    ({"colour": "red"}, "texts.colour"),
    ({"actions": ["swign"]}, "actions"),
    ({"actions": ["strike"]}, "actions"),
]


def form_of(table, card=None, kind=""):
    filled = (("design.kind", kind),) if kind else ()
    return DesignForm(table.view(), "en", table.design_of(card) if card else None, filled)


def shown(form):
    return {each.name.removesuffix("?"): form.value(each) for each in form.inputs}


def submit(table, card, kind="", by=None, **typed):
    """The card's form as a browser sends it, with those boxes changed."""
    form = form_of(table, card, kind)
    command = {"type": "card.edit", "card": card, "design": form.unshown}
    fields = [("command", json.dumps(command)), ("design.kind", form.kind)]
    for each in form.inputs:
        name = f"design.traits.{each.name}"
        value = typed.get(each.name.rstrip("?").rpartition(".")[2], form.value(each))
        if each.widget == "some-of":
            fields += [(f"{name}[]", item) for item in ("", *value)]
        else:
            fields.append(
                (name, json.dumps(bool(value)) if each.widget == "switch" else str(value))
            )
    body = command_body(fields)
    table.do(body.pop("type"), by=by, **body)


def test_a_new_card_has_its_kinds_first_action_and_the_fields_that_go_with_them(armed):
    weapon = form_of(armed, kind="weapon")
    assert [choice.value for choice in weapon.inputs[0].choices] == ["swing", "smash"]
    assert shown(weapon) == {
        "actions": ["swing"],
        "texts.damage": "1d4",
        "numbers.reach": 1,
        "numbers.keen": 0,
        "texts.maker": "",
    }
    assert [*shown(form_of(armed, kind="power"))] == [
        "actions",
        "numbers.circle",
        "numbers.focus",
        "texts.maker",
    ]
    assert shown(form_of(armed, kind="clue")) == {"texts.maker": ""}


def test_boxes_can_be_ticked_emptied_and_unticked(armed):
    axe = armed.give(damage="2d6", maker="Grum", reach=3)
    submit(armed, axe, actions=["smash"], keen=True, maker="", reach="", damage=" 1d8 ")
    assert armed.design_of(axe).traits == {
        "actions": ["smash"],
        "numbers": {"keen": 1},
        "texts": {"damage": "1d8"},
    }
    submit(armed, axe, actions=[])
    assert shown(form_of(armed, axe))["actions"] == ""


def test_another_kind_keeps_the_actions_and_the_values_that_are_not_shown(armed):
    axe = armed.give(damage="2d6", focus=12)
    assert "numbers.focus" not in shown(form_of(armed, axe))
    before = armed.traits(axe)
    submit(armed, axe, kind="item")
    assert (armed.design_of(axe).kind, armed.traits(axe)) == ("item", before)
    assert [each.value for each in form_of(armed, axe).inputs[0].choices] == ["swing", "drink"]


def test_a_players_change_of_a_value_waits_for_the_gm_and_a_plain_save_does_not(armed):
    axe = armed.give()
    submit(armed, axe, by=armed.ines)
    assert armed.campaign.cards[axe].noted is None
    submit(armed, axe, by=armed.ines, damage="9d12")
    assert armed.campaign.cards[axe].noted
    armed.do("card.approve", card=axe)
    assert armed.campaign.cards[axe].noted is None


@pytest.mark.parametrize(("values", "box"), BAD)
def test_a_bad_value_is_refused_beside_its_box_by_every_way_in(armed, values, box):
    axe, bad = armed.give(), design(**values)
    ways = {
        "design.save": {"design": bad},
        "design.import": {"designs": [bad]},
        "card.give": {"design": bad},
        "card.create": {"design": bad, "character": armed.aude, "by": armed.ines},
        "card.edit": {"design": bad, "card": axe, "by": armed.ines},
        "pile.create": {"name": "Stall", "stacks": [{"design": bad}]},
        "character.copy": {"figure": {"name": "Orc", "cards": [{**bad, "id": ""}]}},
    }
    for type, fields in ways.items():
        with pytest.raises(Invalid) as caught:
            armed.do(type, **fields)
        assert caught.value.field == f"design.traits.{box}"
        assert "refusal." not in FRENCH(caught.value.text)


def test_a_card_that_the_game_has_left_behind_is_shown_moved_edited_and_copied(armed):
    armed.field("Rage")
    more = {"dice": "1d4+@rage"}
    axe = armed.give(actions=["swing", "cast"], more=more, damage="1d6+@rage", focus=8, reach=20)
    armed.do("libre.delete-action", name="cast")
    armed.do("libre.delete-field", name="rage")
    narrowed = (f | {"most": 9} if f["name"] == "reach" else f for f in fields_without("focus"))
    armed.redesign(card_fields=list(narrowed))
    assert armed.facts(axe) == ["Swing", "Damage: 1d6+rage", "Reach: 20", "1d4+rage"]
    before = armed.traits(axe)
    submit(armed, axe, maker="Grum")
    assert armed.traits(axe) == before.but(texts={**before.texts, "maker": "Grum"})
    armed.do("card.move", card=axe, character=armed.ogre)
    armed.do("design.save", design={"name": "Copy", "traits": before.to_json()})
    with refused("invalid.too-big"):
        submit(armed, axe, reach=21)


def test_a_card_of_another_game_keeps_all_that_it_has_for_when_it_goes_home(armed):
    axe, home = armed.give(damage="2d6+@might", keen=True), armed.blueprint.to_json()
    armed.redesign(actions=[], card_fields=[], fields=[], conditions=[])
    assert armed.facts(axe) == []
    [boxes] = form_of(armed, axe).inputs
    assert [ENGLISH(each.label) for each in boxes.choices] == ["swing (no longer in the game)"]
    submit(armed, axe, by=armed.ines)
    armed.do("card.move", card=axe, character=armed.ogre)
    armed.redesign(**home)
    assert armed.facts(axe) == ["Swing", "Damage: 2d6+Might", "Reach: 1", "Keen"]


def test_the_face_has_labels_and_no_names(armed):
    columns = [{"name": "mass", "label": "Mass"}]
    armed.field("Pack", "list", columns=columns)
    values = {"damage": "2d6+@Might+@health_max-@pack.mass", "keen": True, "maker": "<b>Grum"}
    axe = armed.give(actions=["swing", "smash"], more={"dice": "1d4+@guard"}, focus=6, **values)
    assert armed.facts(axe) == [
        "Swing and Smash",
        "Damage: 2d6+Might+Health (max)-Mass (Pack)",
        "Reach: 1",
        "Keen",
        "Maker: <b>Grum",
        "1d4+Guard",
    ]
    spell = armed.give("Spark", "power", ["cast"], circle=1, focus=10)
    assert armed.facts(spell) == ["Cast", "Circle: 2", "Focus: d10"]
    assert armed.facts(armed.give("Map", "clue", [])) == []


def test_the_face_is_in_each_readers_language(armed):
    axe = armed.give(damage="1d6+@might")
    french = {"Swing": "Frapper", "Damage": "Dégâts", "Might": "Force", "Reach": "Allonge"}
    armed.redesign(translations={"fr": french})
    assert armed.facts(axe, FRENCH) == ["Frapper", "Dégâts\xa0: 1d6+Force", "Allonge\xa0: 1"]
    assert armed.facts(axe, ENGLISH)[1] == "Damage: 1d6+Might"


def test_the_ready_cards_give_way_to_a_game_that_has_its_own(armed):
    armed.do("design.save", design=design())
    assert [each.design.name for each in patterns(armed.view(), "en")] == ["Axe"]
    assert len(patterns(Table("libre").view(), "en")) == 5
