// A classic script, so that it still runs where modules cannot be loaded.

import("./main.js")
  .then((main) => main.start())
  .catch((error) => {
    /** @type {HTMLElement} */ (document.getElementById("message")).textContent =
      location.protocol === "file:"
        ? `${document.title} cannot run from a file. In this folder, run\npython3 -m http.server 8240\nand open http://localhost:8240`
        : `${document.title} could not start (${error.message}). Reload, or check that the site has all of its files.`;
  });
