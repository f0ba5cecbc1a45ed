from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too. A CycleError lists the circle."""
    graph = grimp.build_graph("optscape", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "optscape.core.probe" in imports["optscape.core.representation"]
    TopologicalSorter(imports).prepare()
