"""The proving ground: a level pad, a lane of each surface, ramps, slopes and whoops."""
