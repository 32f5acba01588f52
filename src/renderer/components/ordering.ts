const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })

/** Names sort as people expect ("Mk 2" before "Mk 10"), and what has no value comes last either way. */
export function compareValues(
  a: string | number | null,
  b: string | number | null,
  descending: boolean = false,
): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null)
  const order =
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))
  return descending ? -order : order
}

/** Lower case and without accents, so that "epee" finds "Épée". */
export function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}
