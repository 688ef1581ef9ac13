"""Questions that the first release left open, with its names for their inputs, can be answered."""

TITLE = {"text": {"key": "plain", "params": {"text": ""}}, "style": "title"}


def name(table, character):
    return {"character": character, "name": table.campaign.characters[character].name}


def attempt(table, character, skill, score, **more):
    hero = table.campaign.characters[character].is_hero
    return {
        "name": name(table, character),
        "skill": skill,
        "terms": [{"label": skill, "amount": score}],
        "numbers": {},
        "hero": hero,
        "reserves": {"vaillance": 20 if hero else 0},
        **more,
    }


def bar(total):
    return {"total": total, "label": TITLE["text"], "rule": "ruines.check", "must_exceed": False}


def strike(table, victim, damage):
    return {
        "victim": {"name": name(table, victim), "protection": []},
        "damage": [{"label": "Fangs", "amount": damage}],
    }


def store_as_released(table, inputs):
    [pause] = table.campaign.pauses.values()
    older = pause.but(inputs=inputs, inputs_version=1)
    table.campaign = table.campaign.edited({(older.collection, older.id): older})


def test_a_check(table):
    aude = table.hero(survie=5)
    table.act("check", aude, 3, skill="survie")
    own = attempt(table, aude, "survie", 5)
    store_as_released(table, {"title": TITLE, "attempt": own, "bar": bar(10)})
    table.answer("surpass")
    assert (table.questions, table.lost(aude)) == ([], 10 - 3 - 5)


def test_a_treatment(table):
    aude, bran = table.hero(medecine=5), table.hero("Bran")
    table.afflict(bran, "bleeding")
    table.act("bandage", aude, 1, target=bran)
    trial = {"title": TITLE, "attempt": attempt(table, aude, "medecine", 5), "bar": bar(7)}
    store_as_released(table, {"trial": trial, "patient": name(table, bran), "donors": []})
    table.answer("surpass")
    assert (table.lost(aude), table.conditions(bran)) == (7 - 1 - 5, set())


def test_an_assault(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5, damage=3)
    table.fight()
    table.assault(aude, wolf, 3, 9)
    bite = attempt(table, wolf, "combat", 5, strike=strike(table, aude, 3))
    action = {"collection": "fights", "id": "fight", "path": ["states", wolf, "actions"]}
    costs = [{**action, "amount": 1, "unit": "action"}]
    attack = {
        "title": TITLE,
        "attempt": attempt(table, aude, "combat", 5, strike=strike(table, wolf, 0)),
        "defender": name(table, wolf),
        "bar": bar(5),
        "reactions": [{"id": "fight", "attempt": bite, "costs": costs}],
        "parting": False,
        "dodged": False,
    }
    store_as_released(table, attack)
    table.answer("accept")
    assert (table.questions, table.lost(aude), table.left(wolf)) == ([], 9 - 3 + 3, (0, 1))


def test_a_dodge(table):
    aude, wolf = table.hero(esquive=5), table.foe(combat=5, damage=3)
    table.fight()
    table.act("engage", wolf, target=aude)
    table.act("dodge", aude, 9, 3)
    dodge = attempt(table, aude, "esquive", 5)
    attack = {
        "title": TITLE,
        "attempt": attempt(table, wolf, "combat", 5, strike=strike(table, aude, 3)),
        "defender": name(table, aude),
        "bar": bar(5),
        "reactions": [{"id": "dodge", "attempt": dodge}],
        "parting": False,
        "dodged": True,
    }
    store_as_released(table, {"title": TITLE, "attempt": dodge, "attack": attack, "pursuers": []})
    table.answer("accept")
    assert (table.questions, table.lost(aude)) == ([], 9 - 3 + 3)
