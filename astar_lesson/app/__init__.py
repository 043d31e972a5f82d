"""The command line, the launcher, the contest answers and the exported site."""
