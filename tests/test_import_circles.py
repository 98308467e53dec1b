"""No module imports itself by way of others, even under TYPE_CHECKING or inside a function."""

from graphlib import TopologicalSorter

import grimp


def test_the_package_has_no_circle_of_imports():
    graph = grimp.build_graph("greenhack_tui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names the modules in it.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("greenhack_tui.tui.screens.base") < order.index("greenhack_tui.tui.screens.flow")
