"""The diagonal model on the fast Model 2."""

from alignbook.fast.ibm2 import Model2
from alignbook.models import diagonal


class Diagonal(diagonal.Diagonal):
    """The twin of `models.diagonal.Diagonal`: the same code, with Model 2 replaced by its twin."""

    def __init__(self, plain: diagonal.Diagonal, jobs: int = 1) -> None:
        super().__init__(plain.corpus, plain.null, plain.alpha, plain.tension)
        self.model2 = Model2(plain.model2, jobs)  # type: ignore[assignment]
