// What the page's parts share. Text is only ever set as text, since some of it comes from files.

export const byId = (id) => document.getElementById(id);

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export function tell(text) {
  byId("notice-text").textContent = text;
  if (!byId("notice").open) byId("notice").showModal();
}

// Wraps a handler, so that its failure is told to the user.
export const telling = (handler) => async (...values) => {
  try {
    await handler(...values);
  } catch (error) {
    tell(error.message);
  }
};
