"""The algorithms; `steps.py` lists them in reading order. This folder runs when copied alone."""
