from growthcast.cli import app

app(prog_name="growthcast")
