"""Finds the results in a sheet, accounts for every other cell, and asks where it cannot tell."""
