"""The words that puzzles are made from: a user's list, or the numbers of a language."""

from collections.abc import Iterable, Iterator
from unicodedata import category

from letterlock.cryptarithm.read.text import LONGEST_TEXT, composed
from letterlock.errors import BadInput
from letterlock.search.watch import Watch

# A list with a longer set of words that fit together has more sets than any search could try.
MOST_OPERANDS = 200
# The longest puzzle stays within what `solve` reads.
LONGEST_WORD = LONGEST_TEXT // (MOST_OPERANDS + 1) - len(" + ")
# Spelling this many numbers takes a few seconds.
LARGEST_NUMBER = 100_000
# Set-up looks at the clock after this many words: every few hundredths of a second for number words.
WORDS_A_CHECK = 500


def letters_of(entry: str) -> str:
    """An entry without its spaces and punctuation."""
    entry = composed(entry)
    if entry.isalpha():
        return entry
    return composed("".join(symbol for symbol in entry if category(symbol)[0] in "LM"))


def checked_word(text: object, role: str) -> str:
    """The letters of an option's word, such as the total."""
    if not isinstance(text, str) or not letters_of(text) or any(map(str.isdigit, text)):
        raise BadInput(f"the {role} must be a word, not {text!r}")
    return letters_of(text)


def number_languages() -> list[str]:
    """The codes of the languages that doubly true puzzles can be in."""
    from num2words import CONVERTER_CLASSES

    return sorted(CONVERTER_CLASSES)


def number_words(language: str, up_to: int) -> Iterator[tuple[str, int]]:
    """The numbers from 0, each spelled out as it is asked for. Bad arguments are refused at once."""
    from num2words import num2words

    codes = {code.lower(): code for code in number_languages()}
    code = codes.get(str(language).lower().replace("-", "_"))
    if not code:
        raise BadInput(f"no number words for {language!r}; the languages are {', '.join(codes.values())}")
    if not (isinstance(up_to, int) and 1 <= up_to <= LARGEST_NUMBER):
        raise BadInput(f"the largest number must be from 1 to {LARGEST_NUMBER:,}, not {up_to!r}")

    def spelled(number: int) -> tuple[str, int]:
        try:
            return num2words(number, lang=code), number
        except Exception as error:  # Its languages fail in many ways.
            raise BadInput(f"num2words cannot spell {number} in {language!r}") from error

    return map(spelled, range(up_to + 1))


class Alphabet(dict[int, int]):
    """Numbers the letters as they come. Letters that differ only in case get one number."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def __missing__(self, code: int) -> int:
        self[code] = self.numbers.setdefault(chr(code).casefold(), len(self.numbers))
        return self[code]

    def spelling(self, word: str) -> str:
        """The word with each letter's number as its character."""
        return word.translate(self)


def listed_words(
    entries: Iterable[tuple[str, int]], alphabet: Alphabet, watch: Watch
) -> dict[str, tuple[str, int]]:
    """Each different word as first typed, with its value, by its spelling in the alphabet."""
    listed: dict[str, tuple[str, int]] = {}
    for count, (entry, value) in enumerate(entries):
        if not count % WORDS_A_CHECK:
            watch.check(note="listing the words")
        if word := letters_of(entry):
            listed.setdefault(alphabet.spelling(word), (word, value))
    return listed


class Theme:
    """The words that have no more letters than the base has digits, numbered from the longest.

    Each entry comes with its value, which is 0 unless the puzzles are doubly true.
    """

    def __init__(
        self, entries: Iterable[tuple[str, int]], total: str | None, base: int, zeros: str, watch: Watch
    ) -> None:
        self.total, self.base, self.zeros = total, base, zeros
        alphabet = Alphabet()
        listed = listed_words(entries, alphabet, watch)
        wanted = None if total is None else self._add_total(listed, alphabet, checked_word(total, "total"))
        if not listed:
            raise BadInput("there are no words to make puzzles from")
        usable = [spelling for spelling in listed if len(spelling) <= base or len(set(spelling)) <= base]
        if len(longest := max(usable, key=len, default="")) > LONGEST_WORD:
            word = listed[longest][0]
            raise BadInput(f"the word {word[:20]}... is longer than the limit of {LONGEST_WORD} letters")
        self.positions = sorted(range(len(usable)), key=list(map(len, usable)).__getitem__, reverse=True)
        """Where each word stood in the list, which is the order that a sum shows."""
        self.spellings = [usable[position] for position in self.positions]
        """Each word with the number of each letter as its character."""
        self.letter_count = len(alphabet.numbers)
        watch.enforce()
        pairs = [listed[spelling] for spelling in self.spellings]
        self.words, self.values = [word for word, _ in pairs], [value for _, value in pairs]
        watch.enforce()
        numbers = range(len(usable)) if wanted is None else [self.spellings.index(wanted)]
        self.totals = sorted(numbers, key=self.positions.__getitem__)
        """The words that may be the total, as listed."""

    def identity(self) -> str:
        return repr((self.words, self.positions, self.values))

    def _add_total(self, listed: dict[str, tuple[str, int]], alphabet: Alphabet, word: str) -> str:
        spelling = alphabet.spelling(word)
        if (letters := len(set(spelling))) > self.base:
            raise BadInput(
                f"the total {word} has {letters} different letters, but base {self.base} has fewer digits"
            )
        if spelling not in listed and any(value for _, value in listed.values()):
            raise BadInput(f"the total {word} is not one of the number words")
        listed.setdefault(spelling, (word, 0))
        return spelling
