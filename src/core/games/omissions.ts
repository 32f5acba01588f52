import type { Json } from '../project/document'
import { childOf, itemsOf } from '../project/json'
import { LIST_NAMES, type ListName } from '../project/lists/names'
import { textAt } from '../project/rows'
import type { Omission } from './game'

/** What the rules and the rows say that they leave out, in their order. */
export function omissionsOf(
  rules: Json | undefined,
  rowsOf: (list: ListName) => readonly Json[],
): Omission[] {
  const of = (list: Omission['list'], row: Json | undefined): Omission[] =>
    itemsOf(childOf(row, 'unmodelled')).flatMap((reason) => {
      const id = textAt(row, 'id')
      return typeof reason === 'string'
        ? { list, id, name: textAt(row, 'name') ?? id ?? 'Rules', reason }
        : []
    })
  return [
    ...of('rules', rules),
    ...LIST_NAMES.flatMap((list) => rowsOf(list).flatMap((row) => of(list, row))),
  ]
}
