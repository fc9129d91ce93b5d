"""The puffs that plumes of dust are made of."""
