"""A formula as pick-lists, if it has one of the usual shapes, and otherwise as a box."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from app.dice.spelling import plain_name
from app.games.libre.blueprint.actions import TARGET
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.builder.excerpts import Excerpt
from app.games.libre.builder.sentences import dice
from app.games.libre.builder.sentences.controls import (
    Box,
    Control,
    Edit,
    Joined,
    OptionGroup,
    Pick,
    PickOption,
    Sentence,
    group,
    one_of,
    said,
    worded,
)
from app.games.libre.builder.sentences.scope import Scope, counted
from app.world.text import Words

OPERATORS: Mapping[str, Words] = {"+": "+", "-": "−", "*": "×", "/": "÷"}
BETWEEN_TERMS = r"(?<=[\w)}%!])\s*([-+*/])"
COMPARED = r"([<>!=]=|[<>=])"
COMPARISONS = {
    ">=": "at-least",
    ">": "over",
    "=": "equal",
    "!=": "unequal",
    "<=": "at-most",
    "<": "under",
}
SHARES = {
    "half": "floor({}/2)",
    "half-up": "ceil({}/2)",
    "third": "floor({}/3)",
    "quarter": "floor({}/4)",
    "fifth": "floor({}/5)",
    "tenth": "floor({}/10)",
}


class UnusualShape(Exception):
    """Pick-lists cannot say it."""


@dataclass(frozen=True, slots=True)
class FormulaPicks:
    scope: Scope
    at: str
    """The formula's place in the action."""
    as_box: bool = False
    may_roll: bool = False

    def amount(self, formula: str) -> Sentence:
        return self._or_box(self._sum, formula)

    def test(self, formula: str) -> Sentence:
        if formula or self.as_box:
            return self._or_box(self._test, formula, said("if"))
        options = self._conditions(Excerpt.whole(""))
        return [
            Pick(
                said("condition"),
                self._edit(Excerpt.whole("")),
                None,
                said("always"),
                options,
                "plain",
            )
        ]

    def _or_box(
        self, read: Callable[[Excerpt], Iterator[Control]], formula: str, *lead: Words
    ) -> Sentence:
        with suppress(UnusualShape):
            if not self.as_box:
                return list(read(Excerpt.whole(formula)))
        return [*lead, Box(said("formula"), {"at": self.at}, formula, "written")]

    def _edit(self, excerpt: Excerpt) -> Edit:
        return {"at": self.at, "span": excerpt.span}

    def _number(self, excerpt: Excerpt) -> Box:
        return Box(said("number"), {**self._edit(excerpt), "number": True}, excerpt.text)

    def _test(self, test: Excerpt) -> Iterator[Control]:
        clauses, joints = test.split(r"(?<=[\s)])(and|or)(?=[\s(])")
        used = {joint.text.lower() for joint in joints}
        if len(used) > 1:  # A sentence would not show which of the two binds first.
            raise UnusualShape
        words = {word: said(word) for word in ("and", "or")}
        for place, clause in enumerate(clauses):
            if place:
                joint = joints[place - 1]
                yield one_of("joint", self._edit(joint), joint.text.lower(), words, "plain")
            after, first = {"span": (clause.end, clause.end)}, f"{self.scope.compared} >= 10"
            others = [PickOption(f" {w} {first}", said(f"{w}.add"), after) for w in used or words]
            if joints:
                others.append(PickOption("", said("remove"), {"span": _with_joint(clauses, place)}))
            elif clause.text == clause.formula and not self.scope.own_roll:
                others.insert(0, PickOption("", said("always")))
            yield from self._clause(clause, (*self._conditions(clause), *group("", others)))

    def _conditions(self, clause: Excerpt) -> tuple[OptionGroup, ...]:
        flags, comparison = self.scope.flags.items(), f"{self.scope.compared} >= 10"
        holds = (PickOption(name, said("if.flag", flag=it.label)) for name, it in flags)
        fails = (
            PickOption(f"not {name}", said("unless.flag", flag=it.label)) for name, it in flags
        )
        is_one = clause.split(COMPARED)[1]
        compares = PickOption(clause.text if is_one else comparison, said("if.comparison"))
        return group("", (*holds, *fails, compares))

    def _clause(self, clause: Excerpt, options: tuple[OptionGroup, ...]) -> Iterator[Control]:
        title, edit = said("condition"), self._edit(clause)
        numbers, (sides, signs) = FormulaPicks(self.scope, self.at), clause.split(COMPARED)
        denial, tested = clause.match(r"(not\b|)(.*)") or (clause, clause)
        is_denied, name = bool(denial.text), plain_name(tested.text)
        lead = "unless" if is_denied else "if"
        if flag := self.scope.flags.get(name):
            shown, look = said(f"{lead}.flag", flag=flag.label), f"band {flag.look} {lead}"
            yield Pick(title, edit, "not " * is_denied + name, shown, options, look)
            return
        yield Pick(title, edit, clause.text, said(lead), options, "plain")
        if len(signs) == 1 and not is_denied:
            labels = {sign: said(f"is.{word}") for sign, word in COMPARISONS.items()}
            sign = signs[0].text.replace("==", "=")
            yield from numbers._sum(sides[0])
            yield one_of("comparison", self._edit(signs[0]), sign, labels, "plain")
            yield from numbers._sum(sides[1])
        elif inside := tested.match(r"\((_*)\)"):
            yield from ("(", *self._test(inside[0]), ")")
        else:
            yield from (*numbers._sum(tested), said("is.some"))

    def _sum(self, whole: Excerpt) -> Iterator[Control]:
        terms, signs = whole.split(BETWEEN_TERMS)
        for place, term in enumerate(terms):
            if place:
                sign = signs[place - 1]
                yield one_of("sign", self._edit(sign), sign.text, OPERATORS, "plain")
            removed = _with_joint(terms, place) if signs else None
            if removed and not place and signs[0].text == "-":
                removed = term.start, signs[0].start
            if negated := term.match(r"(-)(?!\d+$)(.+)"):
                yield one_of("sign", self._edit(negated[0]), "-", {"": "+", "-": "−"}, "plain")
                term = negated[1]
            yield from self._term(term, self._changes(term, removed))

    def _changes(self, term: Excerpt, removed: tuple[int, int] | None) -> tuple[OptionGroup, ...]:
        """What can be done with a term besides picking another value."""
        text, after = term.text, {"span": (term.end, term.end)}
        kinds = {"number": "1", "field": self.scope.first_field(FieldKind.NUMBER)}
        kinds |= {"dice": "1d6"} if self.may_roll else {}
        test = next(iter(self.scope.flags), f"{self.scope.compared} >= 10")
        others = {
            **{f"as.{kind}": written for kind, written in kinds.items()},
            **{f"share.{share}": SHARES[share].format(text) for share in ("half", "fifth")},
            "as.at-least": f"max(0, {text})",
            "as.choice": f"if({test}, {text}, {text})",
        }
        if term.match(r"(@[\w.]+)"):  # Its own list has every field.
            del others["as.field"]
        others |= {"as.best": f"{{{text}, 1d6}}kh1"} if self.may_roll else {}
        added = [PickOption(f" + {it}", said(f"plus.{kind}"), after) for kind, it in kinds.items()]
        added += [PickOption("", said("remove"), {"span": removed})] if removed else []
        replaced = (PickOption(written, said(key)) for key, written in others.items())
        return group("", added) + group(said("group.instead"), replaced)

    def _term(self, term: Excerpt, changes: tuple[OptionGroup, ...]) -> Iterator[Control]:
        scope, edit = self.scope, self._edit(term)
        menu = Pick(said("term"), edit, None, "", changes or scope.numbers, "menu")
        if term.match(r"(-?\d+)"):
            yield Joined("number", (self._number(term), menu))
        elif term.match(r"(@[\w.]+)"):
            yield self._value(term, plain_name(term.text), changes)
        elif found := term.match(r"count\((_*)\)"):
            (roll, face), _ = found[0].split("(,)")
            yield self._value(term, counted(plain_name(roll.text)), changes)
            yield self._number(face)
        elif found := term.match(r"(floor|ceil)\((_*)\)"):
            yield from self._share(term, *found)
        elif found := term.match(r"(max|min|if|)\((_*)\)"):
            inside = self._bracket(term, found[0].text.lower(), found[1].split("(,)")[0])
            yield from inside if term.text == term.formula else ("(", *inside, ")")
        elif found := term.match(r"\{(_*)\}(k[hl])1?"):
            yield from self._best_of(*found)
        elif parts := dice.parts_of(term, scope.blueprint):
            yield from dice.picks(self.at, scope, parts, changes, self._nested)
        else:
            raise UnusualShape

    def _nested(self, whole: Excerpt) -> Sentence:
        """How many dice, or their size."""
        controls = list(FormulaPicks(self.scope, self.at)._sum(whole))
        return ["(", *controls, ")"] if whole.split(BETWEEN_TERMS)[1] else controls

    def _value(self, term: Excerpt, name: str, changes: tuple[OptionGroup, ...]) -> Pick:
        scope = self.scope
        flag = scope.flags.get(name)
        if not (shown := scope.labels.get(name) or (flag and flag.label)):
            raise UnusualShape
        of_rolls = scope.numbers[0].label == said("group.rolls")
        is_rolled = of_rolls and any(name == each.value for each in scope.numbers[0].options)
        look = "" if is_rolled else "value theirs" if name.startswith(f"@{TARGET}") else "value"
        return Pick(said("value"), self._edit(term), name, shown, changes + scope.numbers, look)

    def _share(self, term: Excerpt, rounding: Excerpt, inside: Excerpt) -> Iterator[Control]:
        found = inside.match(r"([\w@.]*(?:\(_*\))?)\s*/\s*(\d+)")
        if not found:
            raise UnusualShape
        whole, divisor = found
        labels = {shape.format(whole.text): said(f"share.{n}") for n, shape in SHARES.items()}
        if (written := f"{rounding.text.lower()}({whole.text}/{divisor.text})") not in labels:
            raise UnusualShape
        yield one_of("share", self._edit(term), written, labels | {whole.text: said("share.whole")})
        yield from self._term(whole, ())

    def _best_of(self, inside: Excerpt, kept: Excerpt) -> Iterator[Control]:
        yield one_of("dice.rule", self._edit(kept), kept.text.lower(), worded("of", ("kh", "kl")))
        for place, each in enumerate(inside.split("(,)")[0]):
            yield from (said("and") if place else "(", *self._sum(each))
        yield ")"

    def _bracket(self, term: Excerpt, function: str, inside: list[Excerpt]) -> Iterator[Control]:
        def undone(key: str, kept: Excerpt) -> Pick:
            text = f"({kept.text})" if kept.split(BETWEEN_TERMS)[1] else kept.text
            options = group("", [PickOption(text, said("remove"))])
            return Pick(said(key), self._edit(term), None, said(key), options, "plain")

        match function, inside:
            case "", [only]:
                yield from self._sum(only)
            case "if", [test, then, otherwise]:
                yield from (*self._sum(then), *self._test(test))
                yield from (undone("otherwise", otherwise), *self._sum(otherwise))
            case "max" | "min", [first, second]:
                bound, free = (first, second) if first.match(r"(-?\d+)") else (second, first)
                yield from (*self._sum(free), undone(f"bound.{function}", free), *self._sum(bound))
            case _:
                raise UnusualShape


def _with_joint(pieces: list[Excerpt], place: int) -> tuple[int, int]:
    """The span of one of several pieces, with what joins it to its neighbour."""
    if place:
        return pieces[place - 1].end, pieces[place].end
    return pieces[0].start, pieces[1].start
