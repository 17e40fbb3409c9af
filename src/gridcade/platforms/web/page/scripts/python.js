// Starts Pyodide, with Gridcade's own package installed in it.

export async function startPython(site, downloads) {
  const [pyodide, archive] = await Promise.all([
    startPyodide(site.pyodide, downloads),
    downloads.bytes(site.archive),
  ]);
  pyodide.unpackArchive(archive, "zip");
  return pyodide;
}

async function startPyodide({ folder, lockFile, siteCustomize }, downloads) {
  const indexURL = new URL(folder, document.baseURI).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  // Pyodide reports no progress of its own, so it borrows our fetch while it loads.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (url, options) => downloads.fetch(url, options);
  try {
    return await loadPyodide({
      indexURL,
      lockFileContents: lockFile,
      stdin: () => null,
      fsInit: (files, { sitePackages }) =>
        files.writeFile(`${sitePackages}/sitecustomize.py`, siteCustomize),
    });
  } finally {
    globalThis.fetch = plainFetch;
  }
}
