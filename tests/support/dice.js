/** Choices that are the same on every run with one seed. */
export function dice(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}
