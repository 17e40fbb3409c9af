// Starts Pyodide, with Gridcade's own package installed in it.

export async function startPython(site, downloads) {
  const [pyodide, archive] = await Promise.all([
    startPyodide(site.pyodide, downloads),
    downloads.bytes(site.archive),
  ]);
  pyodide.unpackArchive(archive, "zip");
  return pyodide;
}

/** Gives a function that installs a library on its first call, or its next if that one fails. */
export function installerOf(pyodide, url) {
  let installing;
  async function install() {
    const response = await fetch(url);
    pyodide.unpackArchive(await response.arrayBuffer(), "zip");
  }
  return () =>
    (installing ??= install().catch((error) => {
      installing = undefined;
      throw error;
    }));
}

async function startPyodide({ folder, lockFile, siteCustomize }, downloads) {
  const indexURL = new URL(folder, document.baseURI).href;
  // Left to itself, Pyodide would ask for the second under the name that site.py has changed.
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  );
  // Pyodide reports no progress of its own, so it borrows our fetch while it loads.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (url, options) => downloads.fetch(url, options);
  try {
    return await loadPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: lockFile,
      stdin: () => null,
      fsInit: (files, { sitePackages }) =>
        files.writeFile(`${sitePackages}/sitecustomize.py`, siteCustomize),
    });
  } finally {
    globalThis.fetch = plainFetch;
  }
}
