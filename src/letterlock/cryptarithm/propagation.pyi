from letterlock.cryptarithm.model import Model
from letterlock.cryptarithm.residues import Residues

class Network(Residues):
    def __init__(self, model: Model) -> None: ...
