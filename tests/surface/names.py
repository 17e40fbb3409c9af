"""The library's public names, with their parameters and attributes."""

import dataclasses
import enum
import importlib
import inspect
import typing
from functools import cache
from types import FunctionType, MethodType

from gridcade.games import GridcadeError, Rng, chomp, match3, mines
from gridcade.simulation import Report

_MODULES = ("games", "games.match3", "games.mines", "games.chomp", "simulation")


def names():
    """What may be imported, and what each thing offers."""
    listed = {f"gridcade.{module}": list(_import(module).__all__) for module in _MODULES}
    return listed | {name: _offers(thing) for name, thing in _public().items()}


def parameters():
    """How each callable may be called: by position, by name, and with which defaults."""
    return {name: list(_ways_to_pass(each)) for name, each in _parameters_by_callable().items()}


def required_parameters():
    return {
        name: [each.name for each in taken if each.default is each.empty and not _is_starred(each)]
        for name, taken in _parameters_by_callable().items()
    }


def _import(module):
    return importlib.import_module(f"gridcade.{module}")


@cache
def _public():
    """The names in each `__all__`, and the types that only a public object hands out."""
    found = {
        f"{module}.{name}": getattr(_import(module), name)
        for module in _MODULES
        for name in _import(module).__all__
    }
    seen = chomp.Chomp(chomp.Options()).observe()
    return found | {
        "games.chomp.Observation.player": type(seen.player),
        "games.chomp.Observation.ghosts[]": type(seen.ghosts[0]),
        "games.chomp.Observation.player.position": type(seen.player.position),
        "games.mines.Options.size": type(mines.Options().size),
    }


def _offers(thing):
    if isinstance(thing, tuple):
        return [f"{index}: {item}" for index, item in enumerate(thing)]
    if members := typing.get_args(thing):
        return [f"may be {member.__name__}" for member in members]
    if not isinstance(thing, type):
        return []
    kinds = [base for base in thing.__mro__[1:-1] if _is_public_class(base)]
    offers = [f"is a {base.__name__}" for base in kinds] + _attributes(thing)
    if issubclass(thing, enum.Enum):
        offers += [f"{name} = {member.value!r}" for name, member in thing.__members__.items()]
    elif hasattr(thing, "_fields"):  # One more field would break code that unpacks it.
        offers.append(f"unpacks to {', '.join(thing._fields)}")
    return offers


def _is_public_class(base):
    return base.__module__ == "builtins" or base in _public().values()


def _attributes(kind):
    """With `()` after those that are called."""
    found = {name for base in kind.__mro__ if _is_ours(base) for name in vars(base)}
    if dataclasses.is_dataclass(kind):
        found |= {field.name for field in dataclasses.fields(kind)}
    found |= {name for each in _instances() if type(each) is kind for name in vars(each)}
    return [
        f"{name}()" if isinstance(getattr(kind, name, None), FunctionType | MethodType) else name
        for name in sorted(found - set(getattr(kind, "__members__", ())))
        if not name.startswith("_")
    ]


def _is_ours(kind):
    return kind.__module__.startswith("gridcade.")


@cache
def _instances():
    """Of the classes whose attributes only their constructor sets."""
    return [
        match3.Match3(match3.Options()),
        mines.Mines(mines.Options()),
        chomp.Chomp(chomp.Options()),
        GridcadeError("Wrong."),
        Report("mines", []),
    ]


@cache
def _parameters_by_callable():
    callables = {}
    for name, thing in _public().items():
        if inspect.isfunction(thing):
            callables[name] = thing
        elif isinstance(thing, type):
            if not issubclass(thing, enum.Enum):
                callables[name] = thing
            methods = (each[:-2] for each in _attributes(thing) if each.endswith("()"))
            callables |= {f"{name}.{method}": getattr(thing, method) for method in methods}
    level = chomp.Chomp(chomp.Options()).observe().imagine(Rng(1))
    for method in ("steer", "tick", "copy"):
        callables[f"games.chomp.Observation.imagine().{method}"] = getattr(level, method)
    return {
        name: [
            taken for taken in inspect.signature(each).parameters.values() if taken.name != "self"
        ]
        for name, each in callables.items()
    }


def _ways_to_pass(taken):
    for index, each in enumerate(taken):
        if _is_starred(each):
            yield "*" if each.kind is each.VAR_POSITIONAL else "**"
            continue
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{index}: {each.name}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{each.name}="
        if each.default is not each.empty:
            yield f"{each.name} is {each.default!r}"


def _is_starred(parameter):
    return parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
