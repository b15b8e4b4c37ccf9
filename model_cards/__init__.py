"""The model cards, which ship in the package so that each run can fill in its own."""
