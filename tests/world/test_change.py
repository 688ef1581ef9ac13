from hypothesis import given
from hypothesis import strategies as st

from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.change import Change, apply, changes_between

KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.integers(2, 4) | KEYS | st.lists(KEYS, max_size=2),
    lambda inner: st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)
CAMPAIGNS = st.dictionaries(KEYS, st.dictionaries(KEYS, VALUES)).map(
    lambda sheets: campaign_of(**sheets)
)


def campaign_of(**sheets):
    characters = {id: Character(id=id, name=id, sheet=sheets[id]) for id in sorted(sheets)}
    return Campaign("test", characters=characters)


@given(CAMPAIGNS, CAMPAIGNS)
def test_changes_lead_from_one_state_to_the_other_and_back(old, new):
    changes = changes_between(old, new)
    assert apply(old, changes) == new
    back = apply(new, (change.reversed() for change in reversed(changes)))
    assert (back, list(back.characters)) == (old, list(old.characters))


def test_a_change_names_only_the_field_that_differs():
    old, new = campaign_of(a={"x": 1, "y": 2}), campaign_of(a={"x": 1, "y": 3})
    assert changes_between(old, new) == (Change("characters", "a", ("sheet", "y"), 2, 3),)


def test_a_field_of_something_that_is_gone_is_skipped():
    assert apply(campaign_of(), [Change("characters", "a", ("name",), "a", "b")]) == campaign_of()
