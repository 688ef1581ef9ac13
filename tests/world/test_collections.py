"""A draft's edits lie over a collection, which reads as if it had been copied for each."""

import random

import pytest

from app.world.caching import indexes
from app.world.campaign import Campaign
from app.world.effect import Effect
from tests.helpers.memory.table import Table

BEARERS = "abcde"


@pytest.mark.parametrize("seed", range(3))
def test_an_edited_collection_reads_like_a_sorted_copy(seed):
    chance, campaign, expected, past = random.Random(seed), Campaign("test"), {}, []
    for _ in range(4 * indexes.MOST_EDITS):
        id = f"{chance.randrange(200):03}"
        effect = Effect(id=id, character=chance.choice(BEARERS), other=chance.choice(BEARERS))
        effect = chance.choice([effect, effect, None])
        campaign = campaign.edited({("effects", id): effect})
        expected = {id: one for id, one in sorted({**expected, id: effect}.items()) if one}
        assert (campaign.effects.get(id), id in campaign.effects) == (effect, bool(effect))
        past.append((campaign, expected))
    for campaign, expected in past:
        borne = [one for one in expected.values() if one.character == "a"]
        about = [one for one in expected.values() if "a" in (one.character, one.other)]
        assert list(campaign.effects_on("a")) == borne
        assert list(campaign.effects_about("a")) == about
        assert list(campaign.effects.items()) == list(expected.items())
        assert campaign.effects == campaign.flattened().effects == expected


def test_what_a_draft_has_removed_is_not_found():
    gone = Effect(id="gone", character="a")
    campaign = Campaign("test", effects={gone.id: gone}).edited({("effects", gone.id): None})
    with pytest.raises(KeyError):
        campaign.effects[gone.id]
    assert not campaign.effects


def test_a_committed_campaign_holds_flat_collections():
    table = Table(sample=True)
    before = table.campaign
    table.do("character.create", name="Wolf", place=True)
    assert (
        type(table.campaign.characters) is type(table.campaign.tokens) is indexes.IndexedCollection
    )
    assert table.campaign.cards is before.cards


@pytest.mark.parametrize("most", [3, 2 * indexes.MOST_EDITS])
def test_groups_that_are_handed_on_are_those_of_a_fresh_copy(most):
    chance, campaign = random.Random(most), Campaign("test")
    for _ in range(40):
        ids = (f"{chance.randrange(200):03}" for _ in range(chance.randint(1, most)))
        made = (Effect(id=id, character=chance.choice(BEARERS)) for id in ids)
        edits = {("effects", one.id): chance.choice([one, one, None]) for one in made}
        before, edited = campaign.effects, campaign.edited(edits)
        campaign = edited.flattened()
        after = campaign.effects
        changed = [id for id in before if before[id] is not after.get(id)]
        changed += [id for id in after if id not in before]
        assert indexes.differing(before, edited.effects) == changed
        assert indexes.differing(before, after) == changed
        for bearer in BEARERS:
            borne = [one for _, one in sorted(after.items()) if one.character == bearer]
            assert list(edited.effects_on(bearer)) == list(campaign.effects_on(bearer)) == borne
