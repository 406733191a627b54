// Marks on a timeline that would overlap are drawn as one.

/** Each mark joins the first group whose first mark is less than `span` away, so the most important should come first. */
export function grouped(marks, span) {
  const groups = [];
  for (const mark of marks) {
    const group = groups.find(([first]) => Math.abs(mark.moment - first.moment) < span);
    if (group) group.push(mark);
    else groups.push([mark]);
  }
  return groups;
}

export const momentsOf = (group) => [...new Set(group.map(({ moment }) => moment))];

/** Where a click on a group leads: to its first mark, and from each to the next. */
export function nextIn(group, current) {
  const moments = momentsOf(group);
  return moments[(moments.indexOf(current) + 1) % moments.length];
}

/** Call `draw` with the element's width in pixels, once it has one and whenever that changes. */
export function onWidth(element, draw) {
  new ResizeObserver(([{ contentRect }]) => contentRect.width && draw(contentRect.width)).observe(element);
}
