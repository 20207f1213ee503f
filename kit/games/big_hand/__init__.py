"""Big hand: the whole class makes sums from one hand of tiles, at the projector."""
