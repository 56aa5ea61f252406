/** Set the text of `notice`, and hide the element if `text` is empty. */
export function setNotice(notice, text) {
  notice.textContent = text;
  notice.hidden = !text;
}
