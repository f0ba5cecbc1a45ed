"""The benchmarks run outside the tests, but their table has to stay that of their tasks."""

import runpy

from optscape.core.bundle import BUNDLE

FOLDER = BUNDLE / "benchmarks/speed"


def test_the_page_has_every_task_at_its_sizes_and_every_program_exists():
    page = (BUNDLE / "docs/speed.md").read_text(encoding="utf-8")
    programs = runpy.run_path(str(FOLDER / "programs.py"))
    for task in runpy.run_path(str(FOLDER / "tasks.py"))["TASKS"]:
        assert f"| {task.title}: {', '.join(f'{size:,}' for size in task.sizes)} {task.unit} |" in page
        assert callable(task.ours) or task.ours in programs
        assert {peer.program for peer in task.peers} <= programs.keys()
