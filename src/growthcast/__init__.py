"""An open warehouse for medium-term growth."""
