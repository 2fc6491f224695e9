import pytest

from alignbook.errors import InputError
from alignbook.inputs import as_whole_number


def test_a_number_that_is_too_small_is_refused_with_its_name_and_its_limit():
    with pytest.raises(InputError) as refusal:
        as_whole_number(0, "iterations", least=1)
    assert str(refusal.value) == "iterations: expected a whole number from 1, found int 0"
