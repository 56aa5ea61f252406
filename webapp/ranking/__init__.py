"""Versioned ranking weights and the severity policy."""
