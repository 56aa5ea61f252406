"""The data sampling and loss function of each network."""
