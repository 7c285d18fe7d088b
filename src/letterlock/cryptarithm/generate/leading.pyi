from letterlock.cryptarithm.generate.spellings import Spellings
from letterlock.cryptarithm.generate.tally import Tally

class LeadingColumns:
    def __init__(self, tally: Tally, spellings: Spellings) -> None: ...
