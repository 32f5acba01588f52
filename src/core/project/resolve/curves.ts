import { makeCurve, type CurvePoint } from '../../formula/curve'
import type { Curve } from '../../formula/expr'
import { isBuiltin } from '../../formula/functions'
import { ArithmeticError, compare, type Num } from '../../formula/num'
import { isFormulaName } from '../../formula/tokens'
import { unlessThrown, type Path } from '../../problem'
import type { Numeric, WrittenRow } from '../schema'
import type { ProblemLog } from './log'

/** Undefined where the row is in error. */
export function resolveCurve(
  log: ProblemLog,
  { id, points: written = [], shape = 'linear' }: WrittenRow<'curves'>,
  index: number,
  numberAt: (value: Numeric, path: Path) => Num | undefined,
): Curve | undefined {
  const path = ['curves', index, 'points']
  if (id && isBuiltin(id))
    log.error(['curves', index, 'id'], `${id} is a built-in function. Give the curve another id.`)
  if (id && !isFormulaName(id)) {
    log.warn(
      ['curves', index, 'id'],
      'No formula can call this id. Use only letters, digits and _, starting with a letter.',
    )
  }
  if (written.length === 0) log.error(path, 'A curve needs points, such as [[1, 0], [100, 50]].')
  const points: CurvePoint[] = []
  written.forEach((pair, position) => {
    if (pair.length !== 2) return log.error([...path, position], 'A point is two numbers, as in [1, 0].')
    const [x, y] = pair.map((value, axis) => numberAt(value, [...path, position, axis]))
    if (x === undefined || y === undefined) return
    const before = points.at(-1)
    if (before && compare(x, before[0]) <= 0) {
      log.error(
        [...path, position],
        'The x of each point must be above that of the one before. Put the points in order.',
      )
    }
    points.push([x, y])
  })
  if (log.hasFailed('curves', index)) return undefined
  const curve = unlessThrown(ArithmeticError, () => makeCurve(points, shape))
  if (!curve) log.error(path, 'The curve is too steep to work out. Move its points further apart.')
  return curve
}
