"""Review decisions, corrections and their audit log."""
