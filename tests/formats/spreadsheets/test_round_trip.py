"""Whatever the forms can make goes out as a spreadsheet, and comes into another campaign whole."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from app.formats.spreadsheets.files.worksheets import write_csv
from app.formats.spreadsheets.subjects import listing_of
from app.games import GAMES
from app.world.cards.icons import ICONS
from app.world.character import Side
from app.world.effect import ImpactKind, Until
from app.world.refusal import Refusal
from tests.formats.spreadsheets.test_spreadsheets import fault, take
from tests.helpers.memory.table import ENGLISH, FRENCH, Table

WORDS = [
    "Épée", "épée", "Artefact", "Total", "Nom", "Flèches ×20", "2 cordes", "Sel, poivre", "a;b",
    "Pile | face", "a\\|b", '"Dard" la lame', '"Dard"', "=1+1", "+2", "'tis", "-", "#REF!", "25%",
    "1,250", "3 mars", "oui", "```", "竜 🐉", "1d6",
]  # fmt: skip
MEASURES = [0, 1, 3, 250, 0.5, 1.125, 1234.5, 0.001]


def exported(at, kind, say):
    listing = listing_of(at.view(), say, kind)
    return write_csv(listing.written(listing.bodies()), ";" if say is FRENCH else ",")


def moved(there, say=FRENCH, kinds=("cards", "bestiary"), to=None):
    here = to or Table(there.view().game.id, seed=99)
    for kind in kinds:
        take(here, exported(there, kind, say), kind)
    return here


def library(at):
    return [design.but(id="") for design in at.campaign.designs.values() if design.listed]


def bestiary(at):
    return [
        {
            **one.but(id="").to_json(),
            "cards": [_card(*each) for each in at.campaign.held_by(one.id)],
            "coins": [
                {id: n for id, n in at.campaign.purse(one.id, banked).coins.items() if n}
                for banked in (False, True)
            ],
        }
        for one in at.campaign.characters.values()
        if one.shelf == "bestiary"
    ]


def _card(card, design):
    own = card.model_dump(include={"place", "slot", "quantity", "counters", "history"})
    return {**own, "down": bool(card.face_down), **design.but(id="", listed=False).to_json()}


class Gm:
    """Fills in forms at random. What the referee refuses is simply not made."""

    def __init__(self, game, seed):
        self.at, self.game, self.random = Table(game, seed=seed), GAMES[game], random.Random(seed)
        self.pick = self.random.choice

    def tries(self, type, **fields):
        with suppress(Refusal):
            self.at.do(type, **fields)

    def some(self, fields):
        return {name: value for name, value in fields.items() if self.random.random() < 0.5}

    def value(self, schema, models):
        """Any that the model's schema allows, which is more than its form offers."""
        match schema:
            case {"$ref": name}:
                return self.value(models[name.rpartition("/")[2]], models)
            case {"anyOf": kinds}:
                return self.value(self.pick(kinds), models)
            case {"const": only}:
                return only
            case {"enum": choices}:
                return self.pick(choices)
            case {"properties": fields}:
                return {name: self.value(each, models) for name, each in self.some(fields).items()}
            case {"type": "object", "additionalProperties": {**each}}:
                return {self.pick(WORDS): self.value(each, models)}
            case {"type": "array", "items": each}:
                items = (self.value(each, models) for _ in range(self.pick(range(3))))
                return [item for item in items if item != ""]
            case {"type": "integer" | "number"}:
                least, most = schema.get("minimum", -3), schema.get("maximum", 9)
                return self.pick([least, most, min(most, max(least, self.pick(range(13))))])
            case {"type": "boolean"}:
                return self.pick([True, False])
            case {"type": "string"}:
                return self.pick([*WORDS, *["", "2d6"] * 8])
        return None

    def filled(self, model):
        """Field by field, as long as the model takes it."""
        schema, body = model.model_json_schema(), {}
        for name, field in self.some(schema.get("properties", {})).items():
            with suppress(ValueError):
                more = {**body, name: self.value(field, schema.get("$defs", {}))}
                model.model_validate(more)
                body = more
        return body

    def prose(self):
        return f"{self.pick(WORDS)}\n\n{self.pick(WORDS)}"

    def coins(self):
        return self.some({each.id: self.pick([1, 3, 1250]) for each in self.game.cards.currencies})

    def design(self):
        targets = [each.value for each in self.game.effects.modifiable(self.at.campaign)]
        impact = {"kind": self.pick([ImpactKind.WOUND, ImpactKind.HEAL]), "amount": 3}
        impact |= self.some({"dice": "2d6+1"})
        optional = {
            "kind": self.pick(self.game.cards.kinds).value,
            "description": self.pick([self.prose(), self.pick(WORDS)]),
            "quality": self.pick([each.value for each in self.game.cards.qualities] or WORDS),
            "icon": self.pick(ICONS),
            "weight": self.pick(MEASURES),
            "volume": self.pick(MEASURES),
            "dice": "2d6+1",
            "consumed": True,
            "modifiers": [{"target": self.pick(targets), "amount": -2}] if targets else [],
            "impacts": [{**impact, "until": self.pick(list(Until))}],
            "area": {"shape": self.pick(["circle", "cone", "line"]), "size": 1.5},
        }
        if roll := next(iter(self.game.book.callable_rolls(self.at.campaign)), None):
            optional["save"] = {"roll": roll.command.to_json(), "on_success": "nothing"}
        own = {"prices": self.coins(), "traits": self.filled(self.game.cards.traits)}
        return {"name": self.pick(WORDS), **own, **self.some(optional)}

    def equip(self, one):
        ready = [each.to_json() for each in self.game.library(FRENCH).designs.values()]
        listed = [id for id, each in self.at.campaign.designs.items() if each.listed]
        to = {"character": one, "quantity": self.pick([1, 1, 3])}
        self.tries("card.create", design=self.design(), **to)
        self.tries("card.give", source=self.pick(listed), **to)
        self.tries("card.give", design=self.pick(ready or [self.design()]), **to)
        for card, _ in self.at.campaign.held_by(one):
            deeds = {
                "card.move": {"place": self.pick(self.game.cards.places), "override": True},
                "card.edit": {"counters": dict.fromkeys(card.counters, 1), "history": self.prose()},
                "card.turn": {},
            }
            for type, fields in self.some(deeds).items():
                self.tries(type, card=card.id, **fields)

    def shelve(self):
        sheet, before = self.filled(self.game.sheet(Side.ADVERSARY)), {*self.at.campaign.characters}
        made = {"name": self.pick(WORDS), "side": "adversary", "icon": self.pick(ICONS)}
        self.tries("character.create", **made, sheet=sheet, veiled=self.pick([True, False]))
        for one in self.at.campaign.characters.keys() - before:
            self.equip(one)
            self.tries("character.edit", character=one, field="secret", value=self.prose())
            self.tries("money.grant", characters=[one], coins=self.coins())
            self.tries("money.bank", character=one, coins=self.coins())
            self.at.do("character.copy", character=one, shelf="bestiary")
            self.at.do("character.delete", character=one)
            self.retouch(list(self.at.campaign.characters)[-1])

    def retouch(self, one):
        numbers = [name for name, value in self.at.sheet(one).items() if type(value) is int]
        own = [".".join(path) for path in self.game.sheets.own_fields(self.at.campaign)]
        for name in self.some(dict.fromkeys([*numbers, *own])):
            self.tries("character.edit", character=one, field=f"sheet.{name}", value=2)
        self.tries("character.hide", character=one, hidden=self.pick([True, False]))

    def prepares(self, cards, creatures):
        while len(library(self.at)) < cards:
            self.tries("design.save", design=self.design())
        while len(bestiary(self.at)) < creatures:
            self.shelve()
        return self.at


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_forms_make_survives_the_round_trip(game, seed):
    there = Gm(game, seed).prepares(cards=8, creatures=1 + seed % 3)
    made = library(there), bestiary(there)
    for say in (ENGLISH, FRENCH):
        here = moved(there, say)
        assert (library(here), bestiary(here)) == made
    assert bestiary(moved(there, kinds=["bestiary"])) == made[1]
    moved(there, to=there)
    assert (library(there), bestiary(there)) == made


def with_a_red_adversary():
    at = Table("aqua-somnia")
    at.do("character.create", name="Sonneur", side="adversary", sheet={"die": "red"})
    at.do("character.copy", character=at.id("Sonneur"), shelf="bestiary")
    return at


def test_a_red_adversary_takes_its_artefact_along():
    [made] = bestiary(there := with_a_red_adversary())
    assert [card["name"] for card in made["cards"]] == ["Artefact"]
    assert bestiary(moved(there, kinds=["bestiary"])) == [made]


def test_a_file_with_fewer_columns_leaves_a_creatures_cards_as_they_are():
    [made] = bestiary(at := with_a_red_adversary())
    take(at, "nom;cartes\nSonneur;Artefact", "bestiary")
    take(at, "nom;or\nSonneur;3", "bestiary")
    assert bestiary(at)[0]["cards"] == made["cards"]


def test_creatures_that_are_listed_by_rank_alone_get_what_the_rank_gives():
    file = "Nom;Rang\nA;Blanc\nB;Bleu\nC;Rouge\nD;Noir"
    take(at := Table("aqua-somnia"), file, "bestiary")
    got = [(one["sheet"]["pv"], one["sheet"]["pv_max"], len(one["cards"])) for one in bestiary(at)]
    assert got == [(1, 1, 0), (5, 5, 0), (7, 7, 1), (10, 10, 1)]
    at.do("journal.undo")
    assert not at.campaign.designs


@pytest.mark.parametrize("say", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_the_fields_that_a_gm_designed_go_to_a_campaign_that_has_them(say):
    there, here = Table("libre"), Table("libre")
    kinds = {"Nom": "text", "Cartes": "number", "Hidden": "number", "Mana": "gauge"}
    for at in (there, here):
        for label, kind in kinds.items():
            at.do("libre.save-field", field={"label": label, "kind": kind})
    numbers = {"cartes": -4, "hidden": 7, "mana": 2, "mana_max": 6}
    sheet = {"numbers": numbers, "texts": {"nom": "Grog"}}
    there.do("character.copy", figure={"name": "Ogre", "sheet": sheet}, shelf="bestiary")
    assert "JSON" not in exported(there, "bestiary", say).decode()
    assert bestiary(moved(there, say, ["bestiary"], here)) == bestiary(there)


def test_a_stored_price_that_no_coin_pays_does_not_refuse_its_own_campaigns_files():
    take(at := Table(), "nom\nFiole")
    take(at, "nom;cartes\nOgre;Fiole", "bestiary")
    [old] = at.campaign.designs.values()
    at.campaign = replace(at.campaign, designs={old.id: old.but(prices={"gold": 12.5})})
    [ogre] = bestiary(moved(at, to=at))
    assert [card["prices"] for card in ogre["cards"]] == [{"gold": 12.5}]


def test_a_price_in_tokens_is_exported():
    there = Table("aqua-somnia")
    there.do("design.save", design={"name": "Vœu", "prices": {"token": 2}})
    assert [design.prices for design in library(moved(there, kinds=["cards"]))] == [{"token": 2}]


@pytest.mark.parametrize("written", ["Fiole ×3", "fiole x3", "Fiole X 3", "3 × Fiole", "3 Fiole"])
def test_a_stack_is_written_as_people_write_it(written):
    take(at := Table(), "nom\nFiole")
    take(at, f"nom;cartes\nOgre;{written}, Fiole", "bestiary")
    assert [card["quantity"] for card in bestiary(at)[0]["cards"]] == [3, 1]
    assert "Fiole ×3 | Fiole" in exported(at, "bestiary", FRENCH).decode()


def test_a_card_that_was_edited_in_the_library_file_is_the_one_that_creatures_get():
    take(there := Table(), "nom;poids\nFiole;1")
    take(there, "nom;cartes\nOgre;Fiole", "bestiary")
    take(here := Table(), "nom;poids\nFiole;2")
    moved(there, kinds=["bestiary"], to=here)
    assert [card["weight"] for card in bestiary(here)[0]["cards"]] == [2]
    assert len(here.campaign.designs) == 1


def test_a_creatures_own_card_keeps_its_picture():
    at, picture = with_a_red_adversary(), f"art-{'0' * 32}"
    [(card, _)] = at.campaign.held_by(list(at.campaign.characters)[-1])
    at.do("card.edit", card=card.id, design={"picture": picture})
    moved(at, kinds=["bestiary"], to=at)
    assert [card["picture"] for card in bestiary(at)[0]["cards"]] == [picture]


@pytest.mark.parametrize(
    ("cards", "details", "column"),
    [
        ("A ×10000", '[{"name": "A", "design": {}}]', "B"),
        ("A", "3", "C"),
        ("A", '[{"name": "A", "design": {"kind": "soup"}}]', "C"),
        ("A", '[{"name": "A", "design": {}, "place": "shop"}]', "C"),
        ("A", '[{"name": "A", "design": {}, "place": "equipped", "slot": "tail"}]', "C"),
    ],
)
def test_a_card_that_makes_no_sense_is_refused_in_its_column(cards, details, column):
    file = f"name\tcards\tCard details (JSON)\nOgre\t{cards}\t{details}"
    assert f"Row 2, column {column}" in fault(file, "bestiary")


def test_a_card_keeps_its_light():
    there = Table()
    there.do("design.save", design={"name": "Rope"})
    there.do("design.save", design={"name": "Candle", "light": {"bright": 1.5, "rounds": 30}})
    assert library(moved(there, kinds=("cards",))) == library(there)
