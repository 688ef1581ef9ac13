"""`python -m app` is the `tablee` command."""

from app.cli.main import main

main()
