import json
from itertools import combinations, combinations_with_replacement
from random import Random

import arithmetic_oracle as oracle
import pytest
from contract import check_problem

from letterlock import BadInput, generate, solve
from letterlock.cryptarithm.generate.theme import letters_of, number_words
from letterlock.cryptarithm.puzzle import numeral
from letterlock.cryptarithm.read.files import parse_theme

PLANETS = ["mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune"]


def candidates(words, most, sign="+", repeats=False):
    choose = combinations_with_replacement if repeats else combinations
    for total in words:
        for count in range(2, most + 1):
            for operands in choose([word for word in words if word != total], count):
                yield f"{f' {sign} '.join(operands)} = {total}"


def unique(texts, **rules):
    fitting = (text for text in texts if len(set(filter(str.isalpha, text))) <= rules.get("base", 10))
    return sorted(text for text in fitting if solve(text, limit=2, **rules).count() == 1)


@pytest.mark.parametrize("zeros", ["none", "single", "any"])
@pytest.mark.parametrize("sign", "+*")
@pytest.mark.parametrize("repeats", [False, True])
def test_random_themes(zeros, sign, repeats):
    random, total = Random(f"{zeros} {sign} {repeats}"), 0
    for _ in range(6):
        rules = {"base": random.randint(3, 6), "zeros": zeros}
        letters = "abcdefg"[: rules["base"] + 1]
        words = list(
            dict.fromkeys("".join(random.choices(letters, k=random.randint(1, 4))) for _ in range(8))
        )
        found = sorted(generate(words, addends=(2, 3), products=sign == "*", allow_repeats=repeats, **rules))
        assert found == unique(candidates(words, 3, sign, repeats), **rules)
        assert all(len(oracle.solutions(text, **rules)) == 1 for text in found[:2])
        total += len(found)
    assert total


def test_pausing_and_splitting():
    expected = unique(candidates(PLANETS, 7))
    assert "saturn + uranus = jupiter" in expected
    check_problem(generate(PLANETS).problem, expected)


def test_pausing_inside_a_product():
    words = ["ab", "c", "ba", "abc", "cab", "dd", "ad"]
    expected = unique(candidates(words, 6, "*"), base=6)
    assert expected
    check_problem(generate(words, products=True, base=6).problem, expected)


def test_words_past_64_bits():
    words = ["a" * 70, "b" * 70, "ab" * 35, "ba" * 35, "c" * 70, "a" * 69 + "c", "cb" * 35]
    expected = unique(candidates(words, 2, repeats=True), base=4)
    assert sorted(generate(words, base=4, allow_repeats=True, addends=2)) == expected != []


def test_more_than_64_letters_in_the_list():
    words = [first + second for first, second in zip(*[map(chr, range(0x4E00, 0x4E80))] * 2, strict=True)]
    found = generate([*words, "send", "more", "money"], addends=2, total="money")
    assert "send + more = money" in list(found)
    assert all(solve(text).count() == 1 for text in found)


def test_a_total_from_outside_the_list():
    [puzzle] = generate(["Send", "More!", "send"], total="Money")
    assert (puzzle, puzzle.operands, puzzle.total) == ("Send + More = Money", ("Send", "More"), "Money")
    assert puzzle.solution.solved == "9567 + 1085 = 10652"


def test_the_fewest_addends_come_first():
    counts = [len(puzzle.operands) for puzzle in generate(PLANETS, jobs=1)]
    assert counts == sorted(counts)
    assert len(set(counts)) > 1


def test_doubly_true():
    found = list(generate(doubly_true="en", up_to=100))
    assert len(found) == 12
    assert "three + seven + ten + twenty + thirty = seventy" in found
    assert "ten + ten + forty = sixty" in generate(doubly_true="EN", up_to=60, allow_repeats=True, addends=3)
    assert "cinq * six = trente" in generate(doubly_true="fr", up_to=30, products=True)


@pytest.mark.parametrize("repeats", [False, True])
def test_doubly_true_sums_are_those_of_the_list_that_add_up(repeats):
    values = {letters_of(word): value for word, value in number_words("es", 16)}
    rules = {"base": 9, "zeros": "any"}
    true = (
        text
        for text in candidates(list(values), 4, repeats=repeats)
        if sum(map(values.get, text.split()[::2])) == 2 * values[text.split()[-1]]
    )
    found = sorted(generate(doubly_true="es", up_to=16, addends=(2, 4), allow_repeats=repeats, **rules))
    assert found == unique(true, **rules)
    assert found or not repeats


@pytest.mark.parametrize("zeros", ["none", "any"])
def test_long_words_that_start_alike(zeros):
    tails = ["ab", "ba", "cab", "dd", "bad"]
    words = [*(head + tail for head in ("abcd" * 8, "dbcd" * 8) for tail in tails[:3]), *tails, "c", "bbbbb"]
    expected = unique(candidates(words, 3), base=4, zeros=zeros)
    assert any(len(text) > 64 for text in expected)
    check_problem(generate(words, addends=(2, 3), base=4, zeros=zeros).problem, expected)


def planted(random, lengths, base=10, ending=""):
    """Words for numbers of these lengths, and for the sums of the first with a few of the others."""
    digits = "0123456789"[:base]
    numbers = [
        int(random.choice(digits[1:]) + "".join(random.choices(digits, k=length - 1)) + ending, base)
        for length in lengths
    ]
    numbers += [numbers[0] + sum(random.sample(numbers[1:], count)) for count in (2, 3, 3)]
    return list(dict.fromkeys("".join("abcdefghij"[~at] for at in numeral(each, base)) for each in numbers))


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize(("base", "longest"), [(10, 11), (10, 19), (6, 9), (6, 30)])
def test_short_words_after_long_ones(base, longest, repeats):
    words = planted(Random(longest), [longest, longest - 1, longest - 6, 5, 4, 3, 3, 2], base)
    words.append(words[0][::-1])
    total = words[-2]
    texts = (text for text in candidates(words, 4, repeats=repeats) if text.endswith(f"= {total}"))
    found = generate(words, total=total, addends=(2, 4), allow_repeats=repeats, base=base, jobs=1)
    assert sorted(found) == unique(texts, base=base) != []


@pytest.mark.parametrize("zeros", ["none", "any"])
def test_words_that_end_alike(zeros):
    words = planted(Random(3), [4, 4, 4, 3, 3, 3, 3, 2, 2], ending="125")
    expected = unique(candidates(words, 4), zeros=zeros)
    assert len(expected) > 10
    assert sorted(generate(words, addends=(2, 4), zeros=zeros, jobs=1)) == expected


def test_json(tmp_path):
    generate(["send", "more", "money"]).write(tmp_path / "out", as_json=True)
    fields = json.loads((tmp_path / "out").read_text())
    assert (fields["puzzle"], fields["digits"]["y"]) == ("send + more = money", 2)


@pytest.mark.parametrize(
    "text",
    [
        "send\nmore\nmoney",
        "\ufeffsend\r\n\r\nmore \r\n# a note\r\nmoney\r\n",
        "send, more, money",
        "send more money\n",
        "send, more,\r\nmoney\n",
        "send,more\nmoney,money\n",
        "send\tsend\tmore\nmoney\tsend\tsend\n",
        "send  more\nmoney  money\n",
        "send,Put in the post\nmore,Extra\nmoney,Cash\n",
        "1. send\n2. more\n3. money",
        'word,score\nsend,50\n"more",60\nmoney,70',
        "send\nmore\nmoney\nR2D2",
    ],
)
def test_lists_as_people_type_them(text):
    assert list(generate(text)) == ["send + more = money"]


def test_what_is_left_out_is_noted():
    assert parse_theme("cat\nR2D2", "list") == (["cat"], ["list, line 2: left out 'R2D2', which has a digit"])


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"words": []},
        {"words": ["r2d2"]},
        {"words": PLANETS, "addends": 1},
        {"words": PLANETS, "addends": (4, 3)},
        {"words": PLANETS, "up_to": 9},
        {"words": PLANETS, "total": "abcdefghijk"},
        {"words": ["a" * 1000]},
        {"doubly_true": "xx"},
        {"doubly_true": "en", "up_to": 0},
        {"doubly_true": "en", "total": "cat"},
    ],
)
def test_bad_requests(arguments):
    with pytest.raises(BadInput):
        generate(**arguments)
