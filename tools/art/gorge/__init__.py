"""The track Red Gorge. North is -Z and east is +X."""
