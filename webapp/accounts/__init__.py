"""User accounts, passwords and API tokens."""
