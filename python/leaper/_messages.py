"""The library's messages name command-line options. This module respells them as keywords."""

import re

from ._types import FieldOptions, JudgeOptions, MapSettings, ReadOptions, SearchOptions

_TYPES = {
    name: kind
    for options in (JudgeOptions, MapSettings, FieldOptions, SearchOptions, ReadOptions)
    for name, kind in options.__annotations__.items()
} | {"max_memory": int, "density": float, "magma_density": float}
_RENAMED = {"break": "breaks"}
_ENDS = {"from": "solve()'s start", "to": "solve()'s goal"}

_PATTERN = re.compile(
    r"""
    (?<!\w)'[^']*'  # Quoted text comes from the user's file, and stays as it is.
    | (?<![\w-])--(?P<option>[a-z]+(?:-[a-z]+)*)
      (?:[ =](?:
          (?P<literal>'[^']*' | -?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![\w,-]*\w))
        | (?P<placeholder>[A-Z]+(?:[,=][A-Z]+)*\b)
        | (?P<word>-?\w+(?:[-+,=]+\w+)*)
      ))?
    """,
    re.VERBOSE,
)


def with_keywords(message: str) -> str:
    """Turn `--zero wall` into `zero='wall'`, `--weights` into `weights=True`, and so on."""
    respelled = _PATTERN.sub(_respell, message)
    # Options that stood side by side, as a command to fill in, become a list of arguments.
    return re.sub(r"(\w='[^']*') (?=\w+=)", r"\1, ", respelled)


def _respell(match: re.Match[str]) -> str:
    option, literal, placeholder, word = match.groups()
    if option in _ENDS and word != "border":
        return _ENDS[option] + (f" {word}" if word else "")
    name = _RENAMED.get(option, (option or "").replace("-", "_"))
    if name not in _TYPES:
        return match[0]
    rest = match[0].removeprefix(f"--{option}")
    if _TYPES[name] is bool:
        return f"{name}=True{rest}"
    if name == "cost" and (placeholder or "=" in (word or "")):
        return "cost={CHAR: N}"
    if literal or placeholder:
        return f"{name}={literal or '...'}"
    if word in ("yes", "no"):
        return f"{name}={word == 'yes'}"
    if word and _is_value(name, word):
        return f"{name}={word!r}"
    return f"`{name}`{rest}"


def _is_value(name: str, word: str) -> bool:
    """Whether the word after an option is its value, and not the sentence going on."""
    if name == "moves":
        return word not in ("is", "and", "or", "to", "does", "takes")
    return repr(word) in str(_TYPES[name]) or not word.isalpha()
