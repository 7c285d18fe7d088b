"""Where the `letterlock` script and `python -m letterlock` start."""

import gc
from typing import NoReturn

# Imports make about 15,000 objects and no garbage. This many lets a short command
# end before the first collection, while a long one still collects.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> NoReturn:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from letterlock import cli

    cli.main()


if __name__ == "__main__":
    main()
