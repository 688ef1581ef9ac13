"""A rule played for real: answers are looked up by name, and what is missing is asked."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from app.dice.die import Die, F, numbered, summed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.narration import wording
from app.rules.odds import default_answer
from app.rules.play import Intent, Landed, Legend, P, Play, Pooled, T, Verdict
from app.world.campaign import Campaign
from app.world.line import Line, is_heard
from app.world.refusal import Conflict
from app.world.text import Text
from app.world.waiting.question import Answer, Cost, Option, PausedAction, Prompt, Question

START = "start"
"""The key of what a step pays before its rule begins."""


class Waiting(Exception):
    """Stops a rule until somebody answers."""

    def __init__(self, *questions: Question) -> None:
        self.questions = questions


class RealPlay(Play):
    spending = True

    def __init__(self, draft: Draft, pause: PausedAction, roller: str) -> None:
        self.draft = draft
        self.pause = pause
        self.roller = roller
        """The character whose own deed this step is. What follows from one has none."""
        self.answers = {**pause.answers, **draft.answers}
        self.paid = dict(pause.paid)
        self.story: list[Line] = []
        self.succeeded: bool | None = None
        """None for a roll that is neither won nor lost."""
        self._told = Counter(pause.story)
        self._reached = {START}
        self._at_end: list[Callable[[], object]] = []

    def roll(self, key: str, die: Die[F], by: str = "", legend: Legend | None = None) -> Landed[F]:
        name = self._name(key)
        if name not in self.answers or self.answers[name].value not in die.faces:
            self._record(name, self._roll_or_ask(key, die, by, legend))
        answer = self.answers[name]
        return Landed(die.faces[die.faces.index(answer.value)], answer.typed)

    def pool(self, key: str, count: int, sides: int, by: str = "") -> Pooled:
        if typed := self._typed_in(key, summed(count, sides), by, several=count > 1):
            return Pooled(int(typed.value))
        faces = tuple(self.roll(f"{key}.{n}", numbered(sides)).face for n in range(count))
        return Pooled(sum(faces), faces)

    def ask(self, key: str, prompt: Prompt) -> Answer:
        name, digest = self._name(key), _digest(prompt)
        self._reached.add(name)
        answer = self.answers.get(name)
        if answer and answer.digest != digest:
            self.draft.refund(*self.paid.pop(name, ()))
            answer = None
        if answer is None and self._takes_its_default(prompt):
            answer = replace(default_answer(prompt), digest=digest)
        if answer is None or not self._pay_for(name, prompt, answer):
            self.answers.pop(name, None)
            id = f"{self.pause.action}.{name}.{digest}"
            raise Waiting(Question(id, name, digest, self._for_one_who_hears(prompt)))
        self._record(name, answer)
        return answer

    def look(self, key: str, read: Callable[[Campaign], int | None]) -> int | None:
        if (name := self._name(key)) not in self.answers:
            found = read(self.draft.campaign)
            self._record(name, Answer("" if found is None else found))
        kept = self.answers[name].value
        return kept if isinstance(kept, int) else None

    def together(self, branches: Iterable[Callable[[], T]]) -> list[T]:
        results: list[T] = []
        questions: list[Question] = []
        for branch in branches:
            try:
                results.append(branch())
            except Waiting as waiting:
                questions += waiting.questions
        if questions:
            raise Waiting(*questions)
        return results

    def say(self, *lines: Line) -> None:
        for line in lines:
            line = replace(line, slot=self._name(line.slot)) if line.slot else line
            self.story.append(line)
            self._told[line] -= 1
            if self._told[line] < 0:
                self.draft.say(line)

    def at_once(self, key: str, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self._reached.add(name := self._name(key))
        if name not in self.paid:
            already = len(self.draft.paid)
            intent(self.draft, *args, **kwargs)
            self.paid[name] = tuple(self.draft.paid[already:])

    def at_end(self, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self._at_end.append(partial(intent, self.draft, *args, **kwargs))

    def conclude(self, verdict: Verdict) -> None:
        self.succeeded = verdict.outcome == "win"

    def settle(self, succeeds: bool) -> None:
        self.succeeded = succeeds

    def has_succeeded(self, character: str) -> bool:
        """The GM judges a roll that is only a total."""
        if self.succeeded is not None:
            return self.succeeded
        title = Text("save.judge", name=self.draft.character(character).named)
        options = (Option("won", Text("save.judge.won")), Option("lost", Text("save.judge.lost")))
        return self.ask("judged", Prompt("", title, options)).value == "won"

    def finish(self) -> None:
        """Refunds the answers that a changed rule no longer asks for, and applies the results."""
        for name, costs in self.paid.items():
            if name not in self._reached:
                self.draft.refund(*costs)
        for intent in self._at_end:
            intent()

    def _name(self, key: str) -> str:
        return f"{self.pause.step}.{key}"

    def _record(self, name: str, answer: Answer) -> None:
        if self.answers.get(name) != answer:
            self.answers[name] = self.draft.answers[name] = answer

    def _roll_or_ask(self, key: str, die: Die[F], by: str, legend: Legend | None) -> Answer:
        typed = self._typed_in(key, die, by, legend)
        return typed or Answer(die.face_at(self.draft.chance.below(die.size)))

    def _typed_in(
        self, key: str, die: Die[F], by: str, legend: Legend | None = None, several: bool = False
    ) -> Answer | None:
        """What a physical die shows, or None if it is for the server to roll."""
        self.draft.revealing = self.draft.has_thrown = True
        campaign, asked = self.draft.campaign, f"{key}.typed"
        in_hand = by and campaign.setup.physical_dice and campaign.controller(by).own_dice
        if (in_hand and self._hears(by)) or self._name(asked) in self.answers:
            faces = {str(face): face for face in die.faces}
            labels = legend.faces if legend else faces
            options = (*map(Option, faces, labels), Option("roll", Text("die.roll-for-me")))
            called = legend.name if legend else die.name
            asking = "die.type-in.sum" if several else wording(game_of(self.draft), "die.type-in")
            title = Text(asking, die=called, name=campaign.characters[by].named)
            typed = self.ask(asked, Prompt(by, title, options, die=die.name)).value
            if typed in faces:
                return Answer(faces[str(typed)], typed=True)
        return None

    def _takes_its_default(self, prompt: Prompt) -> bool:
        if self.draft.takes_defaults or (len(prompt.options) == 1 and not prompt.default.shares):
            return True
        if not self._hears(prompt.character):
            # Nobody can spend on a die that they have not seen.
            return prompt.minor or prompt.character == self.roller
        return prompt.minor and self.draft.campaign.controller(prompt.character).quiet

    def _for_one_who_hears(self, prompt: Prompt) -> Prompt:
        """The GM answers for a player from whom the action is kept."""
        if self._hears(prompt.character):
            return prompt
        name = self.draft.character(prompt.character).named
        title = Text("question.unheard", name=name, question=prompt.title)
        return replace(prompt, character="", title=title)

    def _hears(self, character: str) -> bool:
        return is_heard(self.draft.audience, self.draft.campaign.controller(character))

    def _pay_for(self, name: str, prompt: Prompt, answer: Answer) -> bool:
        """Pays for an answer the first time that it is used. False if it cannot be paid now."""
        if name not in self.paid:
            option = next(option for option in prompt.options if option.id == answer.value)
            costs = price_of(option, answer.shares)
            try:
                self.draft.pay(*costs)
            except Conflict:
                return False
            self.paid[name] = costs
        return True


class UnaskedPlay(RealPlay):
    """For dice that follow a command, which cannot wait: the server rolls even physical ones."""

    def __init__(self, draft: Draft, step: str) -> None:
        super().__init__(draft, PausedAction(id="", action=draft.action, command={}, step=step), "")

    def _typed_in(
        self, key: str, die: Die[F], by: str, legend: Legend | None = None, several: bool = False
    ) -> None:
        self.draft.revealing = True


def price_of(option: Option, shares: dict[str, int]) -> tuple[Cost, ...]:
    by_share = (
        replace(share.cost, amount=share.cost.amount * shares[share.id])
        for share in option.shares
        if share.cost and shares.get(share.id)
    )
    return (*option.costs, *by_share)


def _digest(prompt: Prompt) -> str:
    """Covers what a choice is made on, and not its wording."""
    terms = [
        (
            option.id,
            option.toll,
            [cost.amount for cost in option.costs],
            [(share.id, share.most) for share in option.shares],
            (option.at_least, option.at_most),
        )
        for option in prompt.options
    ]
    return hashlib.blake2s(repr(terms).encode(), digest_size=4).hexdigest()
