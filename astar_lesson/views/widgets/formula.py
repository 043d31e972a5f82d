"""A heuristic typed as arithmetic in dx and dy."""

import ast
import math
import operator
from functools import cache

from simpleeval import FunctionNotDefined, InvalidExpression, NameNotDefined, SimpleEval

from ...problems.heuristics import Formula

MAX_LENGTH = 200
FUNCTIONS = {"min": min, "max": max, "abs": abs, "round": round} | {
    name: getattr(math, name) for name in ("sqrt", "hypot", "floor", "ceil")
}
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,  # in floats, so that 9**9**9 overflows at once
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_SYNTAX = (ast.BinOp, ast.UnaryOp, ast.Call, ast.Name, ast.Load, ast.Constant, *OPERATORS)
_HELP = f"Use dx, dy, numbers, + - * / // % ** and {', '.join(FUNCTIONS)}."


def parse_formula(text: str) -> Formula:
    """Raises ValueError, now or when called, with a message for the person who typed it.

    >>> parse_formula("max(dx, dy) + 0.5")(3, 7)
    7.5
    """
    if len(text) > MAX_LENGTH:
        raise ValueError(f"A formula may have at most {MAX_LENGTH} characters.")
    try:
        tree = ast.parse(text.strip().lower(), mode="eval").body
    except (SyntaxError, ValueError):
        raise ValueError(f"Cannot read {text!r} as a formula. {_HELP}") from None
    for part in ast.walk(tree):
        if isinstance(part, ast.BitXor):
            raise ValueError("Write a power with **, as in dx**2.")
        not_number = isinstance(part, ast.Constant) and type(part.value) not in (int, float)
        if not_number or not isinstance(part, _SYNTAX):
            raise ValueError(f"Only arithmetic is allowed. {_HELP}")
    evaluator = SimpleEval(operators=OPERATORS, functions=FUNCTIONS | {"round": lambda x: round(x)})

    @cache
    def formula(dx: int, dy: int) -> float:
        evaluator.names = {"dx": dx, "dy": dy}
        try:
            value: float = evaluator.eval(text, previously_parsed=tree)
        except NameNotDefined as error:
            raise ValueError(f"Unknown name {error.name!r}. {_HELP}") from None
        except FunctionNotDefined as error:
            raise ValueError(f"Unknown function {error.func_name!r}. {_HELP}") from None
        except (InvalidExpression, ArithmeticError, TypeError, ValueError) as error:
            raise ValueError(f"The formula fails at dx = {dx}, dy = {dy}: {error}") from None
        return value

    return formula
