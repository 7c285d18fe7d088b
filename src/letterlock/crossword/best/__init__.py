"""The search for the best fill: the most theme words, then the highest score."""
