import { movesLabel } from '../../../core/editing/in-use'
import type { Place } from '../../../core/problem'
import type { ProjectDocument } from '../../../core/project/document'
import { fieldAt, isListName, LISTS } from '../../../core/project/fields'
import { rowName, rowsOf } from '../../../core/project/rows'
import { capitalized } from '../../../core/wording/capitals'

/** A place in a designer's words: "Knife", and "Weapons › Effects 2 › Chance". */
export function placeName(doc: ProjectDocument, { path }: Place): { row: string; where: string } {
  const [list, position] = path
  const inRow = (isListName(list) || list === 'goals') && typeof position === 'number'
  const steps = path.slice(inRow ? 2 : 1).map((key, offset) => {
    const field = fieldAt(path.slice(0, offset + (inRow ? 3 : 2)))
    if (typeof key === 'number') return ` ${key + 1}`
    return ` › ${field?.key !== key ? key : key === 'moves' ? movesLabel(doc) : field.label}`
  })
  if (inRow) {
    return {
      row: rowName(rowsOf(doc, list)[position], list) || `Row ${position + 1}`,
      where: (isListName(list) ? LISTS[list].label : 'Goals') + steps.join(''),
    }
  }
  return { row: capitalized(String(list ?? 'project')), where: steps.join('').replace(/^ › /, '') }
}
