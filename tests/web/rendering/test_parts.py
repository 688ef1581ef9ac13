"""A region cut into parts: what is sent for each kind of change."""

import re
from collections import Counter

from jinja2 import Environment

from app.web.rendering.parts import cut, part, swaps

LIST = Environment(autoescape=True).from_string(
    '<div id="list"><h2>{{ title }}</h2>{% for id, (kind, words) in rows.items() %}'
    "{% call part(id, kind, words) %}{{ drawn.append(id) or '' }}"
    '<p id="{{ id }}" class="{{ kind }}">{{ words }}</p>'
    "{% endcall %}{% endfor %}</div>",
    globals={"part": part},
)
ROWS = {"a": ("x", "A"), "b": ("x", "B"), "c": ("x", "<!--part 0-->")}


def sent(rows, title="T"):
    """The swaps that lead from `ROWS` to those rows, and the parts that had to be rendered."""
    drawn = []
    before = cut("list", lambda: LIST.render(title="T", rows=ROWS, drawn=[]))
    now = cut("list", lambda: LIST.render(title=title, rows=rows, drawn=drawn), before)
    assert now.html == LIST.render(title=title, rows=rows, drawn=[])
    return list(swaps(before, now, "template")), drawn


def test_only_what_changed_is_rendered_and_sent():
    assert sent(ROWS) == ([], [])
    assert sent(ROWS | {"b": ("x", "Bee")}) == (
        ['<p id="b" hx-swap-oob="outerMorph" class="x">Bee</p>'],
        ["b"],
    )
    assert sent(ROWS | {"b": ("y", "B")})[0] == ['<p id="b" hx-swap-oob="outerTag" class="y"></p>']


def test_parts_come_and_go_in_their_place():
    assert sent({"z": ("x", "Z"), "b": ROWS["b"], "c": ROWS["c"], "d": ("x", "D")})[0] == [
        '<template hx-swap-oob="beforebegin:#a"><p id="z" class="x">Z</p></template>',
        '<template id="a" hx-swap-oob="delete"></template>',
        '<template hx-swap-oob="afterend:#c"><p id="d" class="x">D</p></template>',
    ]


def test_a_new_order_is_sent_as_numbers():
    assert sent({id: ROWS[id] for id in "cab"}) == (
        ['<template id="a" hx-swap-oob="outerOrder" data-order="2 0 1"></template>'],
        [],
    )


def test_the_whole_region_goes_when_what_is_around_its_parts_changes():
    assert sent({})[0] == ['<div id="list" hx-swap-oob="outerMorph"><h2>T</h2></div>']
    [whole], drawn = sent(ROWS, title="New")
    assert whole.count("<p ") == 3 and not drawn


def test_no_id_is_used_twice_on_the_table_page(client, gm):
    """A push goes to every element that has its id."""
    gm.do("scene.edit", layout="grid", fog=True)
    page = client.get(gm.reply["seat_url"], follow_redirects=True).text
    counts = Counter(re.findall(r'\sid="([^"]+)"', page))
    assert "pieces" in counts and [id for id, count in counts.items() if count > 1] == []
