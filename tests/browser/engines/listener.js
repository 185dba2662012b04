// Runs before a page's own scripts, and notes each error where a reload does not lose it.
// WebKit's driver can neither read the console nor add a script, so this is served with the page.
{
  const note = (problem) => {
    sessionStorage.problems = `${sessionStorage.problems ?? ""}${String(problem).replaceAll("\n", " ")}\n`;
  };
  // To leave a page cuts short whatever it was loading.
  let isLeaving = false;
  addEventListener("beforeunload", () => {
    isLeaving = true;
  });
  const noteError = ({ message, filename, lineno, target }) => {
    if (message) note(`${message} at ${filename}:${lineno}`);
    else if (!isLeaving) note(`not loaded: ${target.getAttribute("src") ?? target.getAttribute("href")}`);
  };
  addEventListener("error", noteError, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
  const { error } = console;
  console.error = (...parts) => {
    note(parts.join(" "));
    error(...parts);
  };
  window.isListening = true;
}
