"""Expert's training: `python -m coeurs.bots.train --help`."""
