"""Scenery for a sand sea: palms, a kasbah, a wrecked airliner and a rally's camp."""
