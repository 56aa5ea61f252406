"""A password hasher for tests."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher


class SingleIterationHasher(PBKDF2PasswordHasher):
    """Writes the production format, so a server with the production settings can verify it."""

    iterations = 1
