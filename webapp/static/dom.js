/** Create an element with `properties` and `children`, skipping empty children. */
export function createElement(tagName, properties, ...children) {
  const element = Object.assign(document.createElement(tagName), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}
