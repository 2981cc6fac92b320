"""`growthcast report`: a static site of briefs, drawn from the marts."""
