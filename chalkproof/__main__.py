import sys

from chalkproof import InputError, _require_ours
from chalkproof.cli import main

if __name__ == "__main__":
    # `python -m` looks in the current folder first. A command that needs `numeric` checks that.
    try:
        _require_ours(("derive", "reports"))
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    main()
