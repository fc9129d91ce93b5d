"""Desert plants, as cards and limbs that share one atlas."""
