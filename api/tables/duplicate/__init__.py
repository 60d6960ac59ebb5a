"""A tournament's arithmetic: who sits where, who stands where, and the sheet that says so."""
