"""The command line's flags, and the keys of the JSON that it prints."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from click.testing import CliRunner

from gridcade.cli import gridcade

# For each game: flags that keep a simulated game short, and what its replay converts to.
_SIMULATED = {
    "match3": ("--level 1", ".toml"),
    "mines": ("--preset beginner", ".evf .rawvf .mbf .abf .txt"),
    "chomp": ("--bot random", ".maze .lay"),
}
_JSON_TYPES = {bool: "a boolean", str: "text", int: "a number", float: "a number"}


def flags():
    return {name: list(_ways_to_call(command)) for name, command in _commands("gridcade", gridcade)}


def required_flags():
    return {name: _required(command) for name, command in _commands("gridcade", gridcade)}


def screens():
    return {"screenshot --list": _run("screenshot", "--list").split()}


def json_keys():
    printed = {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        for game_id, (options, suffixes) in _SIMULATED.items():
            simulate = f"simulate {game_id} {options} --games 1 --json --replays".split()
            printed[f"simulate {game_id}"] = _run(*simulate, folder)
            replay = folder / f"{game_id}-0.gridcade"
            printed[f"inspect {replay.name}"] = _run("inspect", replay, "--json")
            for file in map(replay.with_suffix, suffixes.split()):
                _run("convert", replay, file)
                printed[f"inspect {file.name}"] = _run("inspect", file, "--json")
        for mode in ("classic", "timed"):
            simulate = f"simulate match3 --mode {mode} --bot random --games 1 --json"
            printed[f"simulate match3 {mode}"] = _run(*simulate.split())
        (position := folder / "position.txt").write_text("01#\n01#\n01#\n")
        printed["mines analyse"] = _run("mines", "analyse", position, "--mines", 1, "--json")
    return {name: sorted(set(_keys(json.loads(text), ""))) for name, text in printed.items()}


def generated_boards():
    command = "mines generate --width 8 --height 5 --mines 7 --first 2,3 --seed 11 --count 2"
    return {command: _run(*command.split())}


def _run(*arguments):
    result = CliRunner().invoke(gridcade, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def _commands(name, command):
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from _commands(f"{name} {word}", command.get_command(context, word))


def _required(command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    return [
        f"argument {arguments.index(each)}" if each in arguments else each.opts[0]
        for each in command.params
        if each.required
    ]


def _ways_to_call(command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield from (f"argument {index}" for index in range(len(arguments)))
    for option in (each for each in command.params if each not in arguments):
        flag, default = option.opts[0], option.to_info_dict()["default"]
        yield from (each if option.is_flag else f"{each} VALUE" for each in option.opts)
        yield from (f"{flag} {choice}" for choice in getattr(option.type, "choices", ()))
        if default not in (None, False):
            yield f"{flag} is {default}"


def _keys(value, path):
    """The path to each key, and the type of each plain value."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from _keys(each, f"{path}.{key}")
    elif isinstance(value, list):
        for each in value:
            yield from _keys(each, f"{path}[]")
    elif value is not None:
        yield f"{path} is {_JSON_TYPES[type(value)]}"
