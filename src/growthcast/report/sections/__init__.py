"""The sections of the pages, one module for each subject."""
