// Starts the page, or says why it cannot. The build puts this in index.html. It keeps to old
// JavaScript, so that a browser of any age can run it.
(function () {
  var notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  var line = /** @type {HTMLElement} */ (document.getElementById("notice-text"));
  var again = /** @type {HTMLElement} */ (document.getElementById("try-again"));
  var self = /** @type {HTMLElement} */ (document.currentScript);
  var folder = self.getAttribute("data-folder") || "";
  var scripts = (self.getAttribute("data-scripts") || "").split(" ");

  /**
   * @param {string} text
   * @param {boolean} canTryAgain
   */
  function say(text, canTryAgain) {
    document.body.setAttribute("data-state", "failed");
    notice.removeAttribute("hidden");
    line.textContent = text;
    again.hidden = !canTryAgain;
  }

  function sayDownloadFailed() {
    say("The download has failed. Check your connection, and try again.", true);
  }

  /** @param {string} name */
  function load(name) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = folder + name;
    script.onerror = sayDownloadFailed;
    document.body.appendChild(script);
  }

  /**
   * All are asked for at once, and not each only when another is found to import it.
   * @param {string} name
   */
  function preload(name) {
    if (name.indexOf("worker/") === 0) return;
    var link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = folder + name;
    document.head.appendChild(link);
  }

  function sayWhatIsComing() {
    var game = (new URLSearchParams(location.search).get("game") || "").toLowerCase();
    var lines = Array.from(document.querySelectorAll("#coming path"));
    var named = lines.filter(function (line) {
      return line.getAttribute("data-game") === game;
    });
    var line = named[0] || lines[0];
    line.setAttribute("class", "shown");
    var count = /** @type {HTMLElement} */ (document.getElementById("count"));
    count.setAttribute("aria-label", line.getAttribute("data-words") || "");
  }

  /**
   * A script that came cut short stays in the browser's cache, even over a reload.
   * @param {string} name
   */
  function fetchAfresh(name) {
    return fetch(folder + name, { cache: "reload" }).then(function (response) {
      return response.text();
    });
  }

  again.onclick = function () {
    line.textContent = "Trying again...";
    Promise.allSettled(scripts.map(fetchAfresh)).then(function () {
      location.reload();
    });
  };
  // A script that was cut short has a mistake in it.
  window.addEventListener("error", function (event) {
    var isStarting = document.body.getAttribute("data-state") === "starting";
    if (isStarting && String(event.filename).indexOf(folder) >= 0) sayDownloadFailed();
  });

  if (location.protocol === "file:") {
    say("This page needs a web server. Run: python -m tools.web --serve", false);
  } else if (!getComputedStyle(document.body).getPropertyValue("--understood")) {
    say("This browser is too old. retrotoys needs Safari 16.5, Chrome 112 or Firefox 121.", false);
  } else if (!window.WebAssembly) {
    say("retrotoys needs WebAssembly, which is turned off in this browser.", false);
  } else {
    sayWhatIsComing();
    // On a first visit, the large downloads must not hold up the front page.
    if (navigator.serviceWorker && navigator.serviceWorker.controller) load("pc.js");
    scripts.forEach(preload);
    load("main.js");
  }
})();
