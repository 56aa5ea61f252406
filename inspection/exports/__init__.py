"""Export the ranked repair list to files."""
