// Starts the page, or says why it cannot. The build puts this in index.html. It keeps to old
// JavaScript, so that a browser of any age can run it.
(function () {
  var notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  var line = /** @type {HTMLElement} */ (document.getElementById("notice-text"));
  var self = /** @type {HTMLElement} */ (document.currentScript);
  var needs = ["WebAssembly", "Worker", "DecompressionStream", "BroadcastChannel", "AbortSignal"];

  /** @param {string} text */
  function say(text) {
    document.body.setAttribute("data-state", "failed");
    notice.removeAttribute("hidden");
    line.textContent = text;
  }

  /** @param {string} name */
  function has(name) {
    return Reflect.get(window, name);
  }

  /** @param {string} name */
  function load(name) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = (self.getAttribute("data-folder") || "") + name;
    script.onerror = function () {
      say("The download has failed. Check your connection, and reload the page.");
    };
    document.body.appendChild(script);
  }

  if (location.protocol === "file:") {
    say("This page needs a web server. Run: python -m tools.web --serve");
  } else if (!window.Reflect || !needs.every(has)) {
    say("This browser is too old to run retrotoys. Please update it, or try another.");
  } else {
    load("pc.js");
    load("main.js");
  }
})();
