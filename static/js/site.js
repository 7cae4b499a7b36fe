// What every page shares: lets the styles know that scripts run, and reports lost requests.
document.documentElement.classList.add("scripted");

{
  const problem = document.getElementById("problem");

  const reportUnreachable = () => {
    const notice = document.createElement("p");
    notice.className = "notice warning";
    notice.textContent = "Game Night can't be reached. Check the connection, then try again.";
    problem.replaceChildren(notice);
  };

  document.addEventListener("htmx:sendError", reportUnreachable);
  document.addEventListener("htmx:timeout", reportUnreachable);
  document.addEventListener("htmx:responseError", ({ detail }) => {
    if ([502, 504].includes(detail.xhr.status)) reportUnreachable();
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (!detail.isError) problem.replaceChildren();
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-print]")) window.print();
  });
}
