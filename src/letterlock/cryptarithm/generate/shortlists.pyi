from letterlock.cryptarithm.generate.leading import LeadingColumns

class Shortlists:
    def __init__(self, leading: LeadingColumns, most_levels: int) -> None: ...
