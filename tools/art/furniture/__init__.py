"""What race organisers and ranchers put up, for any track."""
