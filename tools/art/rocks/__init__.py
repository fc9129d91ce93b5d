"""Red sandstone for any track: cliffs, landmarks, outcrops, boulders and stones."""
