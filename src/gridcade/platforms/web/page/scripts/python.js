// Starts Pyodide, with Gridcade and the standard library unpacked from the bundles of bundle.py.

// Pyodide insists on a zip of the standard library, so it is given an empty one.
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const LIBRARY_FOLDER = "/bundle";
export const BRIDGE_MODULE = "gridcade.platforms.web.bridge.bridge";

const installing = new Map();

/** From the kept snapshot, if there is one and it works. Otherwise a new one is taken. */
export async function startPython(site, downloads, snapshot) {
  const bundle = downloads.fetch(site.bundle).then(inflate);
  const load = (options) => loadRuntime(site, downloads, bundle, options);
  const kept = await snapshot.find();
  const restored = kept && (await load({ _loadSnapshot: kept.memory }).catch(console.warn));
  if (restored) return restored;
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython(`import ${BRIDGE_MODULE}`);
  snapshot.take(pyodide);
  return pyodide;
}

async function loadRuntime(site, downloads, bundle, options) {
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
      ...options,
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
  const folders = new Set(Object.keys(sizes).map((name) => name.replace(/[^/]+$/, "")));
  for (const folder of folders) files.mkdirTree(`${LIBRARY_FOLDER}/${folder}`);
  for (const [name, size] of Object.entries(sizes)) {
    const content = bundle.subarray(end, (end += size));
    files.writeFile(`${LIBRARY_FOLDER}/${name}`, content, { canOwn: true });
  }
}
