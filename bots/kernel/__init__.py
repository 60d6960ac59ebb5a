"""Expert's compiled part: Hearts on bit masks, played by a small network."""
