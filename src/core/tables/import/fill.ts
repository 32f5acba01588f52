/** Values for every new row, in fields that the table has no column for. */
import { InputError } from '../../problem'
import type { Json, ProjectDocument } from '../../project/document'
import { LISTS } from '../../project/fields'
import { effectiveRules } from '../../project/presets'
import { knownNames } from '../../project/vocabulary'
import { readCell } from '../cells/read-cell'
import { DAMAGE_ENDS, isTarget, plainTargets, targetField, targetLabel } from '../targets'
import type { ProjectNames } from './project-names'
import { powersOf } from './scale'
import type { Source } from './source'
import type { ReadingChoices, TableView } from './reading-types'

export interface Fill {
  readonly values: ReadonlyMap<string, Json>
  readonly fillable: TableView['fillable']
  /** Fields that a new row needs and would lack. */
  readonly lacking: readonly string[]
}

export function readFill(
  document: ProjectDocument,
  source: Source,
  names: ProjectNames,
  given: ReadingChoices['fill'] = [],
): Fill {
  const { list, targets } = source
  const slots = knownNames(document, 'slots')
  const onlySlot = isTarget(list, 'slot') && slots.length === 1 ? [{ field: 'slot', text: slots[0] }] : []
  const texts = new Map([...onlySlot, ...given].map(({ field, text }) => [field, text]))

  const values = new Map<string, Json>()
  for (const [field, text] of texts) {
    if (!isTarget(list, field) || field === LISTS[list].idKey)
      throw new InputError(`"${field}" is not a field of ${list} that can be set for all.`)
    const reading = readCell({ type: 'text', text }, targetField(list, field).kind, {
      decimal: '.',
      certainty: 'known',
      powers: powersOf(undefined, names.useOf(field)),
    })
    if ('fault' in reading) throw new InputError(`The ${field} for new rows, "${text}", ${reading.fault}.`)
    if (reading.value !== null) values.set(field, names.respell(field, reading.value))
  }

  const hasDamage =
    DAMAGE_ENDS.every((end) => targets.has(end)) ||
    (list === 'weapons' && targets.has('caliber')) ||
    (list === 'enemies' && targets.has('weapon')) ||
    (list !== 'ammo' && effectiveRules(document).basicSkill !== undefined)
  const absent = plainTargets(list).filter(
    (field) =>
      !targets.has(field) &&
      field !== LISTS[list].idKey &&
      !DAMAGE_ENDS.includes(field) &&
      !(field === 'damage' && hasDamage),
  )
  const required = absent.filter((field) => targetField(list, field).required)
  return {
    values,
    lacking: required.filter((field) => !values.has(field)),
    fillable: [...required, ...absent.filter((field) => field === 'tier')].map((field) => ({
      field,
      label: targetLabel(list, field),
      text: texts.get(field) ?? '',
    })),
  }
}
