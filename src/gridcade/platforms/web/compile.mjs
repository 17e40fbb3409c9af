// Run by bundle.py under Node: gives each file in FOLDER/source its bytecode, by Pyodide's Python.

import { pathToFileURL } from "node:url";

const [folder, lockFileContents] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// A column for every instruction would make the download a sixth larger.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ lockFileContents, env });
pyodide.mountNodeFS("/source", `${folder}/source`);
pyodide.runPython(`
import py_compile
from pathlib import Path

for path in Path("/source").rglob("*.py"):
    name = path.relative_to("/source").as_posix()
    py_compile.compile(
        path,
        f"{path}c",
        name,
        doraise=True,
        # Pyodide reads its own docstrings.
        optimize=0 if name.startswith(("gridcade", "_pyodide", "pyodide")) else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
