"""The rules that steer a fill. The command's options and the page's fields are made from `Rules`."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import Field, dataclass, field, fields
from enum import Enum
from typing import Any, TypedDict

from letterlock.errors import BadInput
from letterlock.files import is_file_name
from letterlock.wordlists.spelling import LANGUAGES, check_language
from letterlock.wordlists.wordlist import as_word_list

WordSet = Iterable[str] | os.PathLike[str]
"""Some words, or the path of a word list."""


class Kind(Enum):
    """What a rule holds, as an error message puts it."""

    FLAG = "true or false"
    NUMBER = "a whole number"
    TEXT = "text"
    WORDS = "a list of words"
    SLOTS = "a list of slots' names"
    PATTERN_BY_SLOT = "a mapping from slots to patterns, such as {'1A': 'C*'}"
    WORDS_BY_SLOT = "a mapping from slots to words, such as {'1A': ['CAT', 'COW']}"


def _rule(kind: Kind, default: object, help: str, metavar: str = "") -> Any:
    """`help` is written for the command line, where the rule's value is called `metavar`."""
    metadata = {"kind": kind, "help": help, "metavar": metavar}
    if default == {}:
        return field(default_factory=dict, metadata=metadata)
    return field(default=default, metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that `fill`, `suggest` and `check` share: give them as keywords, or together as `rules=`.

    `Rules(**json.loads(text))` reads what `json.dumps(rules.as_json())` wrote.
    """

    min_score: int | None = _rule(
        Kind.NUMBER,
        None,
        "Use entries that score N or more. Default: 25 in the built-in list, 1 in yours.",
        "N",
    )
    language: str | None = _rule(
        Kind.TEXT,
        None,
        f"Spell accents as crosswords do in this language: {', '.join(LANGUAGES)}. Default: keep them.",
        "CODE",
    )
    ban: tuple[str, ...] = _rule(
        Kind.WORDS, (), "Never use these words: OREO,ETUI or a file of them.", "WORDS"
    )
    require: tuple[str, ...] = _rule(Kind.WORDS, (), "Use all these words, wherever they fit.", "WORDS")
    theme: tuple[str, ...] = _rule(Kind.WORDS, (), "Use as many of the words in FILE as possible.", "FILE")
    min_theme: int = _rule(Kind.NUMBER, 0, "Use at least N of the theme words.", "N")
    patterns: Mapping[str, str] = _rule(
        Kind.PATTERN_BY_SLOT, {}, "Make a slot match a pattern: '17A=?[AEIOU]*ING'.", "SLOT=PATTERN"
    )
    slot_words: Mapping[str, Collection[str]] = _rule(
        Kind.WORDS_BY_SLOT, {}, "Take this slot's word from FILE.", "SLOT=FILE"
    )
    max_shared: int | None = _rule(
        Kind.NUMBER, None, "No two entries share more than N letters in a row.", "N"
    )
    allow_repeats: bool = _rule(Kind.FLAG, False, "Let a word be used twice.")
    no_related: bool = _rule(
        Kind.FLAG,
        False,
        "Never use two entries with one root, such as EAT and EATEN, even in lists and counts.",
    )
    allow_related: bool = _rule(Kind.FLAG, False, "Make no effort to avoid entries with one root.")
    only: tuple[str, ...] | None = _rule(Kind.SLOTS, None, "Fill just these slots: 1A,1D,2D.", "SLOTS")
    refill: tuple[str, ...] = _rule(Kind.SLOTS, (), "Clear the letters of these slots first.", "SLOTS")
    use_all: bool = _rule(Kind.FLAG, False, "A fill-in: use every entry as often as it is listed.")

    def __post_init__(self) -> None:
        for rule in fields(self):
            value = getattr(self, rule.name)
            vars(self)[rule.name] = _default(rule) if value is None else self._checked(rule, value)
        vars(self)["language"] = check_language(self.language)
        if self.max_shared is not None and self.max_shared < 1:
            raise BadInput(f"the longest shared run must be a whole number from 1 up, not {self.max_shared}")
        if self.no_related and self.allow_related:
            raise BadInput("related entries cannot be both ruled out and allowed")
        if self.use_all and (self.require or self.theme or self.slot_words or self.only is not None):
            raise BadInput(
                "a fill-in takes no required or theme words, no list for a slot and no choice of slots"
            )

    def as_json(self) -> dict[str, Any]:
        """The rules that differ from their defaults."""
        values = {rule: getattr(self, rule.name) for rule in fields(self)}
        changed = {rule.name: value for rule, value in values.items() if value != _default(rule)}
        lists = {name: tuple(words) for name, words in self.slot_words.items()}
        return changed | ({"slot_words": lists} if lists else {})

    def _checked(self, rule: Field[Any], value: Any) -> Any:
        kind = rule.metadata["kind"]
        try:
            match kind, value:
                case (Kind.NUMBER, int() | float()) if value % 1 == 0 and not isinstance(value, bool):
                    return int(value)
                case Kind.FLAG, int():
                    return bool(value)
                case Kind.TEXT, str():
                    return value
                case Kind.WORDS, _:
                    return tuple(self._words(value))
                case Kind.SLOTS, _:
                    return _texts(value)
                case Kind.PATTERN_BY_SLOT, Mapping():
                    return dict(zip(_texts(value.keys()), _texts(value.values()), strict=True))
                case Kind.WORDS_BY_SLOT, Mapping():
                    return dict(zip(_texts(value.keys()), map(self._words, value.values()), strict=True))
        except TypeError:
            pass
        raise BadInput(f"{rule.name} must be {kind.value}, not {value!r:.60}")

    def _words(self, words: Any) -> Collection[str]:
        if isinstance(words, os.PathLike | Mapping):
            return as_word_list(words, self.language)
        texts = _texts(words)
        for text in texts:
            if is_file_name(text):
                raise BadInput(f"{text!r} is a file's name, not a word; give Path({text!r}) to read the file")
            if ";" in text:
                raise BadInput(f"{text!r} would be one word; give several as a list")
        return texts


class RuleKeywords(TypedDict, total=False):
    """The fields of `Rules` with the types that a caller may pass, for editors and type checkers."""

    min_score: int | None
    language: str | None
    ban: WordSet
    require: WordSet
    theme: WordSet
    min_theme: int
    patterns: Mapping[str, str]
    slot_words: Mapping[str, WordSet]
    max_shared: int | None
    allow_repeats: bool
    no_related: bool
    allow_related: bool
    only: Iterable[str] | None
    refill: Iterable[str]
    use_all: bool


def _default(rule: Field[Any]) -> object:
    return {} if rule.default_factory is dict else rule.default


def _texts(values: Any) -> tuple[str, ...]:
    """One string stands for itself, not for its letters."""
    texts = (values,) if isinstance(values, str) else tuple(values)
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    return texts
