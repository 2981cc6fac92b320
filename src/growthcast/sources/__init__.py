"""A reader for each publisher: one file in, one typed and checked frame out."""
