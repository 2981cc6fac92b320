"""The Python interface. Each function imports what it needs, so `import growthcast` is quick."""
