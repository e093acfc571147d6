/** Makes these the only children. Those that are in their places already keep their focus, selection and layout. */
export function placeChildren(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let occupant = parent.firstElementChild;
  for (const child of children) {
    if (child === occupant) occupant = child.nextElementSibling;
    else parent.insertBefore(child, occupant);
  }
}
