"""The largest game files that are taken, and hostile ones that are not."""

from app.formats.game_files.writing import write_game_file
from app.games.libre.blueprint.actions import MOST_STEPS
from app.games.libre.blueprint.blueprint import MOST_ACTIONS, MOST_CONDITIONS, MOST_FIELDS
from app.games.libre.files.entries import MOST_ADVERSARIES, MOST_CARDS, MOST_TABLES
from app.games.libre.files.reading import LONGEST_RULES
from app.games.libre.files.ready_content import MOST_COPIES, MOST_VALUES
from app.games.libre.ready_heroes import MOST_HEROES
from app.world import limits
from tests.bench.holds.stage import played

SIZE = limits.GAME_FILE_MEGABYTES * limits.MEGABYTE
TOP = 'format = 1\nname = "Large"\n'
HOSTILE = {
    "a dotted key": TOP + "a" + ".a" * (SIZE // 2 - 50) + "=1",
    "nested lists": TOP + "a=" + "[" * (SIZE - 50),
    "a number": TOP + "a=" + "9" * (SIZE - 50),
    "empty fields": TOP + "field=[" + "{}," * (SIZE // 3 - 50) + "]",
    "wrong values": TOP + "[[hero]]\nname='a'\ncards=[" + "1," * (SIZE // 2 - 50) + "]",
    "an unknown key": TOP + "a" * (SIZE - 50) + "=1",
}


def named(stem, count, **more):
    return [{"name": f"{stem}{n}", **more} for n in range(count)]


def in_two_languages(parts, length=80):
    def words(part, code):
        return f"{part['name']} {code} ".ljust(length, "x")

    return [part | {"label": {code: words(part, code) for code in ("en", "fr")}} for part in parts]


def roll(name, dice, test):
    bands = [{"name": "good", "when": f"@{name}{test}"}, {"name": "bad"}]
    return {"roll": name, "dice": dice, "bands": bands}


def with_the_most_rules():
    """Every field rolls when tapped, and every action has all its steps."""
    steps = [roll("r", "3d6+@f1", ">9"), *({"roll": f"r{n}", "dice": "1d6"} for n in range(28))]
    steps.append({"change": "target.hp", "by": "-@r"})
    assert len(steps) == MOST_STEPS
    skills = [each | {"start": n} for n, each in enumerate(named("f", MOST_FIELDS - 1, action="t"))]
    heroes = MOST_VALUES // (MOST_FIELDS + 1) // 2
    return {
        "field": [{"name": "hp", "kind": "gauge", "start": 900}, *in_two_languages(skills)],
        "condition": in_two_languages(named("c", MOST_CONDITIONS, description="x" * 500)),
        "action": [
            *in_two_languages(named("a", MOST_ACTIONS - 1, target="one", step=steps)),
            {"name": "t", "step": [roll("r", "1d1000", "<=@field")]},
        ],
        "hero": named("h", heroes),
        "adversary": named("m", heroes),
    }


def with_the_most_options():
    """Its rules are as long as they can be, in the smallest parts."""
    columns = named("c", 6, kind="choice", options=["a"] * 50)
    return {"field": named("f", LONGEST_RULES // 8800, kind="list", columns=columns)}


def with_the_most_content():
    held = [f"k{n}" for n in range(MOST_COPIES // (MOST_ADVERSARIES + MOST_HEROES))]
    rows = [{"on": n, "result": "Rain"} for n in range(1, 201)]
    return {
        "field": named("f", MOST_VALUES // (MOST_ADVERSARIES + MOST_HEROES)),
        "action": named("a", 1, target="one", step=[roll("r", "1d20", ">9")]),
        "card": named("k", MOST_CARDS, modifiers={"f0": 1}),
        "hero": named("h", MOST_HEROES, cards=held),
        "adversary": named("m", MOST_ADVERSARIES, cards=held),
        "table": named("t", MOST_TABLES, rows=rows),
    }


def with_the_costliest_dice():
    dice = ("100d1000kh50", "100d100!", "1d1000*1d1000*1d1000", "50d1000+50d999")
    actions = named("a", MOST_ACTIONS, target="one")
    return {
        "action": [
            each | {"step": [roll("r", dice[n % len(dice)], f">{n}")]}
            for n, each in enumerate(actions)
        ]
    }


def largest(make):
    def scenario(stage):
        what = make.__name__.replace("_", " ")
        game = {"format": 1, "name": "Large", "hero": named("h", 1)} | make()
        file, gm = write_game_file(game), stage.campaign("libre", sample=False)
        page = stage.open(gm)
        with stage.timed(f"A game {what}, imported"):
            gm.send("/imports", file, kind="game").raise_for_status()
        gm.do("character.make", name="Ys", ready="h0")
        gm.do("character.create", name="Crab", side="adversary")
        ids = {each["name"]: each["id"] for each in gm.get()["characters"]}
        with stage.timed("  drawn"):
            for tab in ("table", "sheets", "campaign"):
                page.look(tab=tab, character=ids["Ys"])
            stage.open(gm.invite("Inès"), drawer="make")
        with stage.timed("  played, and exported"):
            for action in game.get("action", ())[:4]:
                act = {"type": "libre.act", "character": ids["Ys"], "action": action["name"]}
                assert not gm.post(act | {"targets": [ids["Crab"]]}).is_server_error
            gm.fetch("/game").raise_for_status()

    return scenario


def hostile(stage):
    gm = stage.campaign("libre", sample=False)
    with stage.timed(f"{len(HOSTILE)} hostile game files of 1 MB, refused"):
        for text in HOSTILE.values():
            assert gm.send("/imports", text.encode(), kind="game").status_code == 422


def measure():
    games = (with_the_most_rules, with_the_most_options, with_the_most_content)
    return played(*map(largest, (*games, with_the_costliest_dice)), hostile)
