import pickle
import random
from collections import Counter
from pathlib import Path

import pytest

from letterlock import BadInput, WordList
from letterlock.cli.options.wordlists import load_words
from letterlock.wordlists.spelling import spell
from letterlock.wordlists.store.lexicon import LATIN
from letterlock.wordlists.wordlist import as_word_list


def shelved(words, length, **options):
    lexicon = words.lexicon([length], **options)
    return list(zip(map("".join, lexicon.rows(length)), lexicon.shelf(length).scores, strict=True))


def test_a_mapping_that_spells_its_keys():
    words = WordList({"ice cream": 60, "Bär": 0, "a;b,c\n#d": 7.5})
    assert dict(words) == {"ICECREAM": 60, "BÄR": 0, "ABCD": 7}
    assert words["Ice-cream"] == 60
    assert "ice" not in words and "BÖR" not in words and "" not in words and 3 not in words


def test_any_iterable_of_strings():
    entries = iter(["word", "#1 fan", "oh, no", "tl;dr", "cat;60\n", "012"])
    assert dict(WordList(entries)) == {"WORD": 50, "1FAN": 50, "OHNO": 50, "TLDR": 50, "CAT": 60, "012": 50}
    assert shelved(WordList([]), 3) == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("mine.txt", "WordList.read"),
        (Path("mine.txt"), "mine.txt: no such file"),
        ([12], "must be strings"),
        ({"cat": None}, "score of 'cat'"),
        ({"cat": float("nan")}, "score of 'cat'"),
        ({"cat": 10**7}, "outside"),
    ],
)
def test_mistaken_arguments(words, message):
    with pytest.raises(BadInput, match=message):
        as_word_list(words)


def test_floors():
    words = WordList({"cat": 1, "dog": 0, "emu": -3, "ant": 50})
    assert shelved(words, 3) == [("ANT", 50), ("CAT", 1)]
    assert shelved(words, 3, min_score=50) == shelved(words, 3, min_score=1.5) == [("ANT", 50)]
    assert len(shelved(words, 3, min_score=-(10**30))) == 4
    assert shelved(words, 3, min_score=10**30) == []


def test_each_list_of_a_stack_keeps_its_floor():
    builtin = WordList.builtin("collaborative")
    weak = next(word for word, score in shelved(builtin, 3, min_score=30) if score < 50)
    mine = WordList({"cat": 0, "qxz": 5, weak: 10})
    on_top, beneath = dict(shelved(builtin | mine, 3)), dict(shelved(mine | builtin, 3))
    assert "CAT" not in on_top and on_top["QXZ"] == 5 and on_top[weak] == 10
    assert beneath["CAT"] == builtin["CAT"] and beneath["QXZ"] == 5 and weak not in beneath


def test_alphabets():
    assert WordList(["cat", "café", "b2b2b"]).lexicon([3]).alphabet == LATIN
    assert WordList(["a22", "b12"]).lexicon([3]).alphabet == (*LATIN, "2", "1")
    assert WordList(["оно", "ног"]).lexicon([3]).alphabet == ("О", "Н", "Г")


@pytest.mark.parametrize(("symbols", "width"), [(256, 1), (257, 2), (66_000, 4)])
def test_alphabets_of_any_size(symbols, width):
    codes = [*range(0x4E00, 0x9FA0), *range(0x20000, 0x2A6D0), *range(0xAC00, 0xD7A0)][:symbols]
    entries = [chr(code) * 2 for code in codes]
    words = WordList(entries)
    assert words.lexicon([2]).width == width
    assert [word for word, _ in shelved(words, 2)] == entries
    assert words[entries[-1]] == 50


def test_stacks_agree_with_dictionaries():
    chance = random.Random(2)
    alphabets = ["ab", "abij1", "aäeéßsij", ["कि", "ता", "a"], [chr(0x4E00 + code) for code in range(400)]]
    for _ in range(150):
        language, floor = chance.choice([None, "de", "nl", "en"]), chance.choice([None, -2, 3])
        lists = [
            [
                ("".join(chance.choices(letters, k=chance.choice([1, 2, 3, 9, 17]))), chance.randint(-3, 6))
                for _ in range(chance.choice([1, 10, 150]))
            ]
            for letters in chance.choices(alphabets, k=chance.randint(1, 3))
        ]
        plain = spelled = WordList([])
        expected, listed = {}, Counter()
        for pairs in lists:
            text = "".join(f"{word};{score}\n" for word, score in pairs)
            plain, spelled = plain | WordList.parse(text), spelled | WordList.parse(text, language=language)
            for word, score in pairs:
                cells = spell(word, language)
                expected.pop(cells, None)
                expected[cells] = score
                listed[cells] += 1
        assert dict(spelled) == {"".join(cells): score for cells, score in expected.items()}
        assert spelled.listed() == plain.listed(language) == listed
        for length in (1, 2, 3, 9, 17):
            kept = [("".join(c), s) for c, s in expected.items() if len(c) == length and s >= (floor or 1)]
            assert shelved(spelled, length, min_score=floor) == sorted(kept, key=lambda pair: -pair[1])
        lengths = range(1, 20)
        assert [shelved(plain, n, language=language) for n in lengths] == [
            shelved(spelled, n) for n in lengths
        ]


def test_lists_of_two_languages_do_not_stack():
    with pytest.raises(BadInput, match="es on one for de"):
        WordList(["Bär"], language="de") | WordList(["año"], language="es")


def test_pickles_are_small_and_keep_floors_and_language():
    words = WordList.builtin() | WordList({"Bäx": 5}, language="de")
    data = pickle.dumps(words)
    assert len(data) < 500
    assert shelved(pickle.loads(data), 4) == shelved(words, 4)
    assert pickle.loads(data)["BAEX"] == 5


def test_the_commands_loader_stacks_and_prints_notes(tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("# bans\ncat;0\n")
    words = load_words(["builtin", str(tmp_path / "mine.txt")])
    assert words["CAT"] == 0 and "DOG" in words
    printed = capsys.readouterr()
    assert printed.out == "" and "mine.txt: line 1 is a comment" in printed.err
    assert load_words([], language="fr")["café"] == WordList.builtin()["CAFE"]
