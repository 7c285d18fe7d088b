"""The rules that steer a fill, as keyword arguments and as checked values."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict, cast

from letterlock.errors import BadInput
from letterlock.search.settings import SearchOptions, check_options, on_cluster
from letterlock.words.spelling import spell
from letterlock.words.wordlist import WordList, as_word_list

Words = WordList | Iterable[str] | Mapping[str, int] | None
Spelling = tuple[str, ...]


class RuleOptions(TypedDict, total=False):
    """The rules that `fill`, `suggest` and `check` share."""

    min_score: int | None
    """The least score of an entry; by default 50 in the built-in list and 1 in others."""
    language: str | None
    """The language whose convention spells the grid and the words."""
    allow_repeats: bool
    ban: Iterable[str]
    require: Iterable[str]
    """Words that must each go somewhere, listed or not."""
    theme: Iterable[str]
    """Words of which `first` and `best` use as many as they can, listed or not."""
    min_theme: int
    """How many of the theme words every fill must use."""
    max_shared: int | None
    """The longest run of letters that two entries may share."""
    patterns: Mapping[str, str]
    """For a slot's name, what its word must look like: `?` is a letter, `*` any run, `[AEIOU]` a choice."""
    slot_words: Mapping[str, Iterable[str]]
    """For a slot's name, the only words that it may take, listed or not."""
    only: Iterable[str] | None
    """The names of the slots to fill; the slots that cross them need only have a word that fits."""
    refill: Iterable[str]
    """The names of slots whose letters are cleared first."""
    use_all: bool
    """A fill-in: every entry is used as often as it is listed."""


class FillOptions(RuleOptions, SearchOptions, total=False):
    seed: int | None
    """Another seed gives another first fill."""


class Rules(NamedTuple):
    """The rule options, with words spelled as cells."""

    min_score: int | None = None
    allow_repeats: bool = False
    ban: tuple[Spelling, ...] = ()
    require: tuple[Spelling, ...] = ()
    theme: tuple[Spelling, ...] = ()
    min_theme: int = 0
    max_shared: int | None = None
    patterns: tuple[tuple[str, str], ...] = ()
    slot_words: tuple[tuple[str, tuple[Spelling, ...]], ...] = ()
    only: tuple[str, ...] | None = None
    use_all: bool = False


def search_options(options: FillOptions) -> SearchOptions:
    """The options that are the driver's; it refuses any that it does not know."""
    ours = {*RuleOptions.__optional_keys__, "seed"}
    return cast(SearchOptions, {name: value for name, value in options.items() if name not in ours})


def local_options(options: FillOptions, job: str) -> SearchOptions:
    """The same, checked, for a job that is too short to save or to send to a cluster."""
    check_options(theirs := search_options(options))
    if theirs.get("checkpoint") or on_cluster(theirs):
        raise BadInput(f"{job} takes no checkpoint and no cluster")
    return theirs


def seed_of(options: FillOptions) -> int:
    seed = options.get("seed") or 0
    if not isinstance(seed, int):
        raise BadInput(f"the seed must be a whole number, not {seed!r}")
    return seed


def several(values: Iterable[str]) -> tuple[str, ...]:
    """One string stands for itself, not for its letters."""
    texts = tuple(values) if isinstance(values, Iterable) and not isinstance(values, str) else (values,)
    for text in texts:
        if not isinstance(text, str):
            raise BadInput(f"words and the names of slots must be strings, but one is {text!r}")
    return texts


def read_rules(options: RuleOptions, language: str | None) -> Rules:
    def spelled(words: Iterable[str], what: str) -> tuple[Spelling, ...]:
        if isinstance(words, Mapping):
            words = as_word_list(words, language)
        spellings = {spell(word, language): word for word in several(words)}
        if () in spellings:
            raise BadInput(f"the {what} word {spellings[()]!r} has no letters")
        return tuple(spellings)

    only = options.get("only")
    rules = Rules(
        min_score=options.get("min_score"),
        allow_repeats=bool(options.get("allow_repeats")),
        ban=spelled(options.get("ban", ()), "banned"),
        require=spelled(options.get("require", ()), "required"),
        theme=spelled(options.get("theme", ()), "theme"),
        min_theme=options.get("min_theme") or 0,
        max_shared=options.get("max_shared"),
        patterns=tuple(options.get("patterns", {}).items()),
        slot_words=tuple(
            (name, spelled(words, name)) for name, words in options.get("slot_words", {}).items()
        ),
        only=None if only is None else several(only),
        use_all=bool(options.get("use_all")),
    )
    _check(rules)
    return rules


def _check(rules: Rules) -> None:
    if both := set(rules.ban) & set(rules.require):
        raise BadInput(f"{''.join(min(both))} is both required and banned")
    if rules.max_shared is not None and not (isinstance(rules.max_shared, int) and rules.max_shared >= 1):
        raise BadInput(f"the longest shared run must be a whole number from 1 up, not {rules.max_shared!r}")
    if not (isinstance(rules.min_theme, int) and 0 <= rules.min_theme <= len(rules.theme)):
        raise BadInput(f"cannot ask for {rules.min_theme!r} theme words of the {len(rules.theme)} given")
    if rules.use_all and (rules.require or rules.theme or rules.slot_words or rules.only is not None):
        raise BadInput(
            "a fill-in takes no required or theme words, no list for a slot and no choice of slots"
        )
