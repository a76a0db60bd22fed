// Gives a browser that is too old a sentence instead of a blank board. It is ES5, which every browser runs.

(function () {
  var WORDS = JSON.parse("{{fatal-words}}");
  var supports = function (condition) {
    return window.CSS && CSS.supports && CSS.supports(condition);
  };
  if (supports("(width: 1cqw)") && supports("(height: 1dvh)") && supports("selector(:has(a))") && window.HTMLDialogElement) return;

  var code = (navigator.language || "").split("-")[0];
  var message = document.createElement("p");
  message.lang = code in WORDS ? code : "en";
  message.className = "article failure";
  message.setAttribute("role", "alert");
  message.textContent = WORDS[message.lang]["old-browser"];
  document.body.textContent = "";
  document.body.appendChild(message);
})();
