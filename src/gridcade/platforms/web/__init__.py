"""The browser, through Pyodide. See docs/hosting.md.

`bridge` and `page` run in the browser. The other modules build the site and serve it.
"""
