export function capitalized(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase())
}

/** Lower case and without accents, so that "epee" finds "Épée". */
export function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}
