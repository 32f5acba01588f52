import { LISTS, type ListName } from '../project/fields'
import { capitalized } from '../wording/capitals'

/** A list's name as it stands in sentences (`one`, `many`) and in headings (`One`, `Many`). */
export function nounsOf(list: ListName): Readonly<Record<'one' | 'many' | 'One' | 'Many', string>> {
  const { singular: one, label: Many } = LISTS[list]
  return { one, many: Many.toLowerCase(), One: capitalized(one), Many }
}

/** "a weapon", "an enemy". */
export function anyOne(list: ListName): string {
  const { one } = nounsOf(list)
  return `${/^[aeiou]/.test(one) ? 'an' : 'a'} ${one}`
}
