"""The Django project: its settings and apps."""
