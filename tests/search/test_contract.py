import pytest
from contract import check_problem
from queens import Queens, naive_queens


@pytest.mark.parametrize("size", [3, 6, 7])
def test_queens(size):
    check_problem(Queens(size), naive_queens(size))
