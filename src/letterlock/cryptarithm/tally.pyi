from letterlock.cryptarithm.theme import Theme

class Tally:
    def __init__(self, theme: Theme) -> None: ...
