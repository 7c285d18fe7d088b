"""Small inputs for the page's tests."""

# With A second in the top row, a 3x3 has three fills: CAT, BAT or MAT over ORE and WEN, best first.
SCORES = {"CAT": 90, "COW": 90, "BAT": 70, "BOW": 70, "MAT": 55, "MOW": 40}
SCORES |= {"ORE": 80, "WEN": 50, "ARE": 80, "TEN": 80}
WORDS = "".join(f"{word};{score}\n" for word, score in SCORES.items())

# An open square of this size neither fills from the built-in list nor is proven not to within the hour.
HOPELESS = 9
