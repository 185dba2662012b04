"""A target's formula, such as `mean(skilled.nights) - mean(attack.nights)`.

It is parsed with Python's grammar and never run as Python: only the forms below mean anything.
"""

import ast
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.lab.statistics.resampling import TOOK, Bootstrap
from tickwright.lab.statistics.rows import Column
from tickwright.lab.targets.bot_groups import BotGroup

MAX_LENGTH = 1000
MAX_DEPTH = 50
OVER_RUNS = ("mean", "sum", "share", "effect")
PAIRWISE: dict[str, np.ufunc] = {"max": np.fmax, "min": np.fmin}
FUNCTIONS = (*OVER_RUNS, *PAIRWISE, "spread", "count", "upper", "abs")
OPERATORS: dict[type, np.ufunc] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}
RELATIONS: dict[type, np.ufunc] = {
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
    ast.Eq: np.equal,
    ast.NotEq: np.not_equal,
}
LOGIC: dict[type, np.ufunc] = {
    ast.And: np.logical_and,
    ast.Or: np.logical_or,
    ast.Not: np.logical_not,
}
Term = Callable[[Bootstrap, str], Any]
"""Given the bootstrap and, inside mean, sum or share, the bot whose runs are being read."""


@dataclass(frozen=True)
class Part:
    """A max, min, spread or count over the members of a group."""

    function: str
    group: BotGroup
    term: Term
    """Gives a line for each member."""


class Formula:
    def __init__(
        self, text: str, groups: Mapping[str, BotGroup], metrics: Collection[str], bot: str | None
    ) -> None:
        self._text, self._groups, self._metrics, self._default_bot = text, groups, metrics, bot
        self.reads: dict[BotGroup, set[str]] = {}
        self._reading: list[BotGroup] | None = None
        self._several: list[BotGroup] = []
        self._is_counting = False
        tree = _parsed(text)
        self.is_share = isinstance(tree, ast.Call) and ast.unparse(tree.func) == "share"
        self.is_size = isinstance(tree, ast.Call) and ast.unparse(tree.func) in ("spread", "abs")
        self.parts: list[Part] = []
        self.tests = 0
        """How many chances its comparisons and its `upper`s have to be wrong, over all members."""
        self.uppers = 0
        self._rivals = 0
        calls = {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
        self.has_count, self.has_sum = "count" in calls, "sum" in calls
        self.has_only_shares = calls.isdisjoint({*OVER_RUNS} - {"share"})
        self.joins_tests = False
        self._term = self._compiled(tree, 0)
        if self._several:
            raise BadInput(
                "this gives a figure for each of several bots. Put it in max(), min() or spread()."
            )
        if not self.reads:
            raise BadInput("this measures nothing. Write, for example, mean(bot.metric).")

    def figures(self, bootstrap: Bootstrap) -> Column:
        """Its value, and then its value in each resample and with each seed weighted more."""
        with np.errstate(all="ignore"):
            figures: Column = self._term(bootstrap, "")[0]
        return figures

    def for_member(self, group: BotGroup, place: int) -> "Formula":
        """The same formula, as if the group had only that member."""
        groups = {name: group.only(place) if each == group else each for name, each in self._groups.items()}
        alone = Formula(self._text, groups, self._metrics, self._default_bot)
        alone.tests = self.tests
        return alone

    def _compiled(self, node: ast.expr, depth: int) -> Term:
        if depth > MAX_DEPTH:
            raise BadInput(f"is nested more than {MAX_DEPTH} levels deep.")

        def applied(function: np.ufunc, *nodes: ast.expr) -> Term:
            return _applied(function, *(self._compiled(each, depth + 1) for each in nodes))

        is_per_run = self._reading is not None
        takes_conditions = is_per_run or self._is_counting
        match node:
            case ast.Constant(value=int() | float() as number) if abs(number) < 1e300:
                return lambda bootstrap, bot: (
                    np.float64(number) if is_per_run else np.full((1, 1), float(number))
                )
            case ast.Attribute(value=ast.Name(id=name), attr=metric):
                return self._metric(name, metric)
            case ast.Name(id=metric):
                return self._metric(self._default_bot, metric)
            case ast.BinOp(op=op) if type(op) in OPERATORS:
                return applied(OPERATORS[type(op)], node.left, node.right)
            case ast.UnaryOp(op=op) if type(op) in OPERATORS or (is_per_run and type(op) in LOGIC):
                return applied((OPERATORS | LOGIC)[type(op)], node.operand)
            case ast.UnaryOp(op=ast.Not()) if takes_conditions:
                holds = self._condition(node.operand, depth + 1)
                return lambda bootstrap, bot: bootstrap.negated(holds(bootstrap, bot))
            case ast.BoolOp(op=op) if takes_conditions:
                self.joins_tests |= not is_per_run
                return _applied(LOGIC[type(op)], *(self._condition(each, depth + 1) for each in node.values))
            case ast.Compare(ops=ops) if takes_conditions and all(type(op) in RELATIONS for op in ops):
                sides, compared = [node.left, *node.comparators], self._compared
                steps = [
                    compared(RELATIONS[type(op)], sides[at : at + 2], depth + 1) for at, op in enumerate(ops)
                ]
                return steps[0] if len(steps) == 1 else _applied(np.logical_and, *steps)
            case ast.Compare() if not takes_conditions:
                raise BadInput("a comparison belongs inside share(). Give a target's bounds as min and max.")
            case ast.Call(func=ast.Name(id=name), keywords=[]) if node.args:
                return self._call(name, node.args, depth + 1)
        raise BadInput(f"{quoted(ast.unparse(node))} has no meaning in a formula.")

    def _condition(self, node: ast.expr, depth: int) -> Term:
        """A bare figure holds if it is not zero."""
        match node:
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
                return self._compiled(node, depth)
        return self._compared(np.not_equal, [node, ast.Constant(0)], depth)

    def _compared(self, relation: np.ufunc, sides: list[ast.expr], depth: int) -> Term:
        uppers, earlier, rivals = self.uppers, len(self._several), self._rivals
        left, right = (self._compiled(each, depth) for each in sides)
        if self._reading is not None:
            return _applied(relation, left, right)
        if self.uppers == uppers:
            self._count_tests(earlier, rivals)
        return lambda bootstrap, bot: bootstrap.compared(
            relation, left(bootstrap, bot), right(bootstrap, bot), self._seeds(bootstrap), self.tests
        )

    def _count_tests(self, earlier_groups: int, earlier_rivals: int) -> None:
        """Those of what has just been compiled: one for each member, and each rival in a max or a min."""
        members = len(self._several[-1].members) if len(self._several) > earlier_groups else 1
        self.tests += members * (1 + self._rivals - earlier_rivals)

    def _seeds(self, bootstrap: Bootstrap) -> int:
        return min(len(bootstrap.tables[member]) for group in self.reads for member in group.members)

    def _call(self, name: str, arguments: list[ast.expr], depth: int) -> Term:
        if name not in FUNCTIONS:
            raise unknown("function", name, FUNCTIONS)
        if len(arguments) > 1:
            if name not in PAIRWISE:
                raise BadInput(f"{name}() takes one argument.")
            terms = [self._compiled(each, depth) for each in arguments]
            self._rivals += (len(terms) - 1) * (self._reading is None)
            return _rivals(name, terms) if self._reading is None else _applied(PAIRWISE[name], *terms)
        if name == "abs":
            term = self._compiled(arguments[0], depth)
            return _size(term) if self._reading is None else _applied(np.abs, term)
        if self._reading is not None:
            raise BadInput(f"{name}() cannot stand inside mean(), sum() or share().")
        if name == "upper":
            return self._upper(arguments[0], depth)
        return (self._over_runs if name in OVER_RUNS else self._over_bots)(name, arguments[0], depth)

    def _over_runs(self, name: str, argument: ast.expr, depth: int) -> Term:
        self._reading = []
        term, groups = self._compiled(argument, depth), set(self._reading)
        self._reading = None
        if len(groups) != 1:
            raise BadInput(f"each {name}() reads the metrics of one bot, as in {name}(a.x) - {name}(b.x).")
        (group,) = groups
        if name == "effect" and not group.starts:
            raise BadInput(
                'effect() needs a group of bots that is written { bot = "a", for_each = "field" }.'
            )
        if group.is_several:
            if any(group != other for other in self._several):
                raise BadInput("two different groups of `each` cannot meet in one max(), min() or spread().")
            self._several.append(group)

        def over_runs(bootstrap: Bootstrap, _: str) -> Column:
            columns = [term(bootstrap, bot) for bot in group.members]
            if name == "share":
                columns = [(column != 0) * 1.0 for column in columns]
            if name == "effect":
                labels = [start.baseline.label for start in group.starts]
                plain = {label: term(bootstrap, label) for label in set(labels)}
                pairs = zip(columns, labels, strict=True)
                return np.array([bootstrap.mean(column, gain_over=plain[label]) for column, label in pairs])
            gather = bootstrap.total if name == "sum" else bootstrap.mean
            return group.picked(np.array([gather(column) for column in columns]), bootstrap)

        return over_runs

    def _upper(self, argument: ast.expr, depth: int) -> Term:
        earlier, rivals = len(self._several), self._rivals
        term = self._compiled(argument, depth)
        if len(self._several) == earlier:
            raise BadInput("upper() needs a figure for each of a group of bots.")
        self._count_tests(earlier, rivals)
        place, self.uppers = self.uppers, self.uppers + 1

        def figures(reading: Bootstrap) -> Column:
            lines: Column = term(reading, "")
            return lines

        return lambda bootstrap, _: bootstrap.upper(figures, place, self._seeds(bootstrap), self.tests)

    def _over_bots(self, name: str, argument: ast.expr, depth: int) -> Term:
        outer, self._several = self._several, []
        was_counting, self._is_counting = self._is_counting, name == "count"
        term = (self._condition if name == "count" else self._compiled)(argument, depth)
        self._is_counting = was_counting
        if not self._several:
            raise BadInput(f"{name}() of one figure needs a group of bots, written {{ each = [...] }}.")
        self.parts.append(Part(name, self._several[0], term))
        self._several = outer

        def over_bots(bootstrap: Bootstrap, _: str) -> Column:
            lines = term(bootstrap, "")
            if name == "count":
                return bootstrap.count(lines)
            low, high = -bootstrap.largest(-lines), bootstrap.largest(lines)
            found: Column = {"min": low, "max": high, "spread": np.maximum(high - low, 0)}[name]
            return found

        return over_bots

    def _metric(self, name: str | None, metric: str) -> Term:
        if name is not None and name not in self._groups:
            raise unknown("bot", name, [each for each in self._groups if each.isidentifier()])
        if name is None:
            raise BadInput(
                f"say whose {quoted(metric)} this is, as in bot.metric. In a bot's name, write _ for -."
            )
        if metric not in self._metrics and not metric.startswith(TOOK):
            raise unknown("metric", metric, self._metrics)
        if self._reading is None:
            raise BadInput(f"{quoted(metric)} differs from run to run. Put it in mean(), sum() or share().")
        self._reading.append(self._groups[name])
        self.reads.setdefault(self._groups[name], set()).add(metric)
        return lambda bootstrap, bot: bootstrap.column(bot, metric)


def _applied(function: np.ufunc, *terms: Term) -> Term:
    def term(bootstrap: Bootstrap, bot: str) -> Column:
        values = [each(bootstrap, bot) for each in terms]
        return np.asarray(function(*values) if len(values) == 1 else reduce(function, values), np.float64)

    return term


def _rivals(name: str, terms: list[Term]) -> Term:
    sign = 1 if name == "max" else -1

    def term(bootstrap: Bootstrap, bot: str) -> Column:
        return sign * _largest_for_each_bot(bootstrap, [sign * each(bootstrap, bot) for each in terms])

    return term


def _size(signed: Term) -> Term:
    def term(bootstrap: Bootstrap, bot: str) -> Column:
        lines = signed(bootstrap, bot)
        return np.maximum(_largest_for_each_bot(bootstrap, [lines, -lines]), 0)

    return term


def _largest_for_each_bot(bootstrap: Bootstrap, figures: list[Column]) -> Column:
    stacked = np.stack(np.broadcast_arrays(*figures), axis=1)
    return np.concatenate([bootstrap.largest(rivals) for rivals in stacked])


def _parsed(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise BadInput(f"is longer than the limit of {MAX_LENGTH:,} characters.")
    try:
        return ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise BadInput(
            f"{quoted(text)} is not a formula ({getattr(error, 'msg', 'it is too deep')})."
        ) from None
