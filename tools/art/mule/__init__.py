"""The Mule: a trophy truck with a fibreglass body and a four-link solid rear axle."""
