"""The fast engine: the hot E steps again, on arrays and with their loops written out.

Pass `engine=Fast()` to any training function. The numbers are the reference's, up to rounding.
"""

from dataclasses import dataclass
from importlib import import_module
from typing import cast

from alignbook.models.em import AnySteps


@dataclass(frozen=True)
class Fast:
    """The engine that replaces plain steps with their twins, on up to `jobs` processes.

    A twin has the same module name and class name as its original: the twin of
    `models.ibm1.Model1` is `fast.ibm1.Model1`.
    """

    jobs: int = 1

    def __call__(self, steps: AnySteps, /) -> AnySteps:
        """The twin of `steps`."""
        module = import_module(f"{__name__}.{type(steps).__module__.rpartition('.')[2]}")
        return cast(AnySteps, getattr(module, type(steps).__name__)(steps, self.jobs))
