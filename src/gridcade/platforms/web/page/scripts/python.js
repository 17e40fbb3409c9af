// Starts Pyodide, with Gridcade and the standard library unpacked from the bundles of bundle.py.

// Pyodide insists on a zip of the standard library, so it is given an empty one.
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const LIBRARY_FOLDER = "/bundle";

const installing = new Map();

export async function startPython(site, downloads) {
  const bundle = downloads.fetch(site.bundle).then(inflate);
  const indexURL = new URL(site.pyodide.folder, document.baseURI).href;
  // Left to itself, Pyodide would ask for the second under the name that site.py has changed.
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  );
  // Pyodide reports no progress of its own, so it borrows our fetch while it loads.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (url, options) =>
    String(url) === EMPTY_ZIP ? plainFetch(url) : downloads.fetch(url, options);
  try {
    const starting = loadPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: site.pyodide.lockFile,
      stdLibURL: EMPTY_ZIP,
      env: { PYTHONPATH: LIBRARY_FOLDER },
      stdin: () => null,
      fsInit: async (files) => unpack(await bundle, files),
    });
    // Pyodide would pass over a bundle that does not unpack.
    return (await Promise.all([starting, bundle]))[0];
  } finally {
    globalThis.fetch = plainFetch;
  }
}

/** Fetches one of `site.libraries` on the first call, or on the next if that one fails. */
export function installLibrary(pyodide, site, name) {
  async function install() {
    try {
      unpack(await inflate(await fetch(site.libraries[name])), pyodide.FS);
    } catch (error) {
      installing.delete(name);
      throw error;
    }
  }
  if (!installing.has(name)) installing.set(name, install());
  return installing.get(name);
}

/** This fails on a damaged bundle, since gzip carries a checksum. */
async function inflate(response) {
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

function unpack(bundle, files) {
  let end = bundle.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, end)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${LIBRARY_FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bundle.subarray(end, (end += size)), { canOwn: true });
  }
}
