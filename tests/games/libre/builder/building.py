"""The builder's controls, used as its page uses them."""

from app.games.libre.builder.bench import Bench
from app.games.libre.builder.forecast import forecast_of
from app.games.libre.builder.sentences.controls import Box, Joined, Pick, read_out
from app.games.libre.builder.sentences.settings import ActionSettings
from app.games.libre.builder.sentences.steps import step_cards
from app.referee.trial import try_out
from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import ENGLISH


def sentences_of(blueprint, action):
    settings = ActionSettings(blueprint, action)
    cards = step_cards(blueprint, action)
    of_steps = [each for card in cards for each in (card.sentence, *card.bands, card.note)]
    return [*of_steps, settings.aim, *settings.others, *settings.inputs]


def controls_in(sentence):
    for control in sentence:
        if isinstance(control, Joined):
            yield from controls_in(control.controls)
        elif isinstance(control, Pick | Box):
            yield control


def edits_of(pick):
    """By the words of each option."""
    return {
        ENGLISH(option.label): {"value": option.value, **pick.edit, **group.edit, **option.edit}
        for group in pick.groups
        for option in group.options
    }


def words_of(sentence):
    return " ".join(map(ENGLISH, read_out(sentence)))


class BuilderTable(GameTable):
    def edit(self, name="strike", type="libre.edit-action", **fields):
        return self.do(type, name=name, **fields)

    def steps(self, name="strike"):
        return self.blueprint.action(name).steps

    def cards(self, name="strike"):
        return step_cards(self.blueprint, self.blueprint.action(name))

    def choose(self, sentence, title, label, name="it", nth=0):
        picks = [each for each in controls_in(sentence) if ENGLISH(each.title) == title]
        self.edit(name, **edits_of(picks[nth])[label])

    def trial(self, name="strike", played="", **chosen):
        bench = Bench(self.campaign, self.blueprint.action(name), chosen, ENGLISH)
        return try_out(bench.campaign, bench.command, played, ENGLISH)

    def forecast(self, name="strike", **chosen):
        return forecast_of(self.trial(name, **chosen).inputs)
