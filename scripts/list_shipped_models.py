"""Write the list of this release's models. Run it after adding, renaming or removing one.

A build runs any other model every time, as it can't know what a user's model reads.
"""

from growthcast.build.ownership import SHIPPED_MODELS
from growthcast.paths import project_dir


def model_names() -> list[str]:
    files = [*project_dir().glob("models/**/*.sql"), *project_dir().glob("python_models/**/*.py")]
    return sorted(file.stem for file in files)


if __name__ == "__main__":
    SHIPPED_MODELS.write_text("".join(f"{name}\n" for name in model_names()), encoding="utf-8")
