"""`python -m unsuspend`."""

from unsuspend.cli import main

if __name__ == "__main__":
    main()
