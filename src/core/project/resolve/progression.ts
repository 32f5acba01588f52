import { compare, fromFloat, multiply, toFloat, wholePart, type Num } from '../../formula/num'
import type { Path } from '../../problem'
import { fieldsOf } from '../fields'
import type { Threshold, Thresholds } from '../resolved'
import type { Numeric } from '../schema'
import { CellScope } from './cell-scope'
import type { Context } from './context'
import { Reader } from './reader'

export interface Progression {
  /** Logs an error at `path` for a level that the XP table does not reach. */
  specialisationAt(level: Num, path: Path): number
}

/** A share of 1 in `verdicts` or `progression`, or its default where it is left out or faulty. */
function shareOf(context: Context, section: 'verdicts' | 'progression', key: string): Num {
  const written = (context.written[section] ?? {}) as Record<string, Numeric>
  const reader = new Reader(written, [section], new CellScope(context, 'fixed'))
  const share = reader.number(key)
  if (share !== undefined && compare(share, 0) >= 0 && compare(share, 1) <= 0) return share
  if (share !== undefined) reader.error(key, 'This is a share from 0 to 1. Write 5% as 0.05 or "5%".')
  return fromFloat(Number(fieldsOf(section).find((field) => field.key === key)?.default))
}

export function resolveThresholds(context: Context): Thresholds {
  const threshold = (key: Threshold): number => toFloat(shareOf(context, 'verdicts', key))
  return {
    measure: context.written.verdicts?.measure ?? 'auto',
    tolerance: threshold('tolerance'),
    farBehind: threshold('farBehind'),
    beatable: threshold('beatable'),
    dominant: threshold('dominant'),
    almostNever: threshold('almostNever'),
    mostlyBehind: threshold('mostlyBehind'),
  }
}

function xpTable(context: Context, key: 'masteryXp' | 'specialisationXp'): Num[] {
  const table = new Reader(
    context.written.progression?.[key] ?? [],
    ['progression', key],
    new CellScope(context, 'fixed'),
  )
  const totals = Array.from(table.data, (_, index) => table.number(index) ?? 0)
  const dip = totals.findIndex((total, index) => index > 0 && compare(total, totals[index - 1]) < 0)
  if (dip > 0)
    table.warn(
      dip,
      'This is less than the level before needs. Each entry is the total XP so far, not the step.',
    )
  return totals
}

export function resolveProgression(context: Context): Progression {
  const [mastery, specialisation] = [xpTable(context, 'masteryXp'), xpTable(context, 'specialisationXp')]
  const share = shareOf(context, 'progression', 'share')
  return {
    specialisationAt(exact: Num, path: Path): number {
      const level = wholePart(exact)
      if (mastery.length + specialisation.length === 0) return level
      if (level < 1 || level > mastery.length) {
        context.log.error(
          path,
          `Level ${level} is beyond progression.masteryXp, which has ${mastery.length} levels. Add entries there, or change the level.`,
        )
        return 0
      }
      const earned = multiply(share, mastery[level - 1])
      return specialisation.findLastIndex((needed) => compare(needed, earned) <= 0) + 1
    },
  }
}
