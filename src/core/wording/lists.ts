const NAMED_ITEMS = 10

/** `a, b, c and 7 more`. */
export function firstFew(items: readonly string[]): string {
  const more = items.length - NAMED_ITEMS
  return items.slice(0, NAMED_ITEMS).join(', ') + (more > 0 ? ` and ${more} more` : '')
}
