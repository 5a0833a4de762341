// Starts the page's module, and fetches the page again if the server has been upgraded since it
// was cached: when the module fails to load, or when it dispatches "check-release" on the window.
// Pages of every release load this same script.
(() => {
  const script = document.currentScript;

  async function reloadIfOutdated() {
    const answer = await fetch(new URL("../release", script.src), { cache: "no-store" });
    const release = await answer.text();
    if (!/^\w+$/.test(release) || script.src.includes(`/${release}/`)) return false;
    // Once only, in case a proxy goes on serving the old page.
    if (sessionStorage.getItem("scorepad-release") === release) return false;
    sessionStorage.setItem("scorepad-release", release);
    location.reload();
    return true;
  }

  const check = () => reloadIfOutdated().catch(() => false);
  window.addEventListener("check-release", check);

  import(script.dataset.module)
    .then((module) => module.start?.())
    .catch(async (error) => {
      if (await check()) return;
      document.getElementById("boot-failed").hidden = false;
      throw error;
    });
})();
