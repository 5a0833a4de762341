// Starts the page's module. If that fails because the server has been upgraded since the page
// was cached, the page is fetched again. Pages of every release load this same script.
(() => {
  const script = document.currentScript;

  async function reloadIfOutdated() {
    const answer = await fetch(new URL("../release", script.src), { cache: "no-store" });
    const outdated = answer.ok && !script.src.includes(`/${await answer.text()}/`);
    if (outdated) location.reload();
    return outdated;
  }

  import(script.dataset.module).catch(async (error) => {
    if (await reloadIfOutdated().catch(() => false)) return;
    document.getElementById("boot-failed").hidden = false;
    throw error;
  });
})();
