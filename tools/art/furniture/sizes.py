"""The lengths that the furniture is both modelled to and placed by."""

SECTION_M = 4.0  # of a barrier, fence or banner
PENNANT_SPAN_M = 10.0
TELEGRAPH_SPAN_M = 40.0
