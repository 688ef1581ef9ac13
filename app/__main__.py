"""`python -m app` is the `tablee` command."""

from app.cli import main

main()
