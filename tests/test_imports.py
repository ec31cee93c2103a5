from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    """Imports within functions and for type checking count too. A ``CycleError`` names the circle."""
    graph = grimp.build_graph("scc_companion", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "scc_companion.cli.printing" in TopologicalSorter(imports).static_order()
