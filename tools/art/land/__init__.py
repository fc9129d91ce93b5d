"""What the height maps of several tracks share: their grid, erosion, and the road's corridor."""
