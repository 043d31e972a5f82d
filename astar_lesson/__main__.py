"""`python -m astar_lesson` is the same as `astar-lesson`."""

from .app.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
