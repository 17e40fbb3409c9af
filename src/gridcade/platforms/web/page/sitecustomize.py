"""Python runs this as it starts in the browser, before Pyodide imports its hundred modules."""

import gc
import zipimport

# A start makes little garbage. `Bridge` turns collection back on.
gc.disable()

# `zipimport` compiles a module once to learn its file's name, and again to run it. Keeping the
# last answer spares the second time. The name is private, but Pyodide's version is pinned.
_compile_module = vars(zipimport)["_get_module_code"]
_last_answer: dict[tuple[object, str], object] = {}


def _compile_module_once(importer: object, name: str) -> object:
    if (importer, name) not in _last_answer:
        _last_answer.clear()
        _last_answer[importer, name] = _compile_module(importer, name)
    return _last_answer[importer, name]


vars(zipimport)["_get_module_code"] = _compile_module_once
