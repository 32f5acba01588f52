import { defineStore } from 'pinia'
import { computed } from 'vue'
import { groupBy } from '../../../../core/collections'
import { formatCount } from '../../../../core/wording/numbers'
import { adviceForCells, cellText } from '../../../../core/editing/cell-text'
import { holdsNumber, kindAt } from '../../../../core/editing/column'
import { memberWords, stepWords } from '../../../../core/editing/lineups'
import { readNumber, shortNumber } from '../../../../core/editing/number-text'
import type { Path, Problem } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { fieldAt } from '../../../../core/project/fields'
import { childOf, isJsonObject } from '../../../../core/project/json'
import { effectiveRules } from '../../../../core/project/presets'
import { moveName, withSkill } from '../../../../core/tactics/sentence'
import { useProject } from '../../../stores/project'

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, depth) => path[depth] === key)
}

export function forEditors(problem: Problem): Problem {
  return { ...problem, message: adviceForCells(problem.message) }
}

/** What the grid and the forms show for the field at a path. */
export const useFieldFacts = defineStore('fieldFacts', () => {
  const project = useProject()
  const rowKey = (path: Path): string => JSON.stringify(path.slice(0, 2))
  /** Errors come first. */
  const problems = computed(() =>
    project.problems.map(forEditors).sort((a, b) => a.severity.localeCompare(b.severity)),
  )
  const problemsByRow = computed(() => groupBy(problems.value, ({ path }) => rowKey(path)))

  /** The problems at or below a path, errors first. */
  function problemsAt(path: Path): Problem[] {
    return (problemsByRow.value.get(rowKey(path)) ?? []).filter((problem) => startsWith(problem.path, path))
  }

  /** The value of a formula; undefined where the field holds none, or one in error. */
  function workedOut(path: Path): string | undefined {
    const written = project.valueAt(path)
    if (typeof written === 'string' ? readNumber(written) !== null : !isJsonObject(written)) return undefined
    if (!holdsNumber(kindAt(path))) return undefined
    const value = project.formulaValues.get(JSON.stringify(path))
    return typeof value === 'number' ? shortNumber(value) : value
  }

  function summary(path: Path, rows: readonly Json[]): string {
    const key = path.at(-1)
    if (key === 'moves') return rows.map((move) => moveName(withSkill(move, project.document))).join(', ')
    if (key === 'members') return rows.map((member) => memberWords(member, project.nameOf)).join(', ')
    if (key === 'steps') return rows.map((step) => stepWords(step, project.nameOf)).join(' → ')
    if (key === 'perks')
      return rows.map((row) => project.nameOf(key, cellText(childOf(row, 'perk'), 'text'))).join(', ')
    if (key === 'effects') return formatCount(rows.length, 'effect')
    return rows.length
      ? `At level ${rows.map((row) => cellText(childOf(row, 'level'), 'number')).join(', ')}`
      : ''
  }

  function shownText(path: Path): string {
    const [value, kind] = [project.valueAt(path), kindAt(path)]
    if (kind === 'rows' && Array.isArray(value)) return summary(path, value)
    return workedOut(path) ?? cellText(value, kind)
  }

  /** What holds while the field is empty. */
  function defaultText(path: Path): string {
    const field = fieldAt(path)
    const fromAmmo = path[0] === 'weapons' && path.length === 3 && /^damage/.test(String(path[2]))
    if (fromAmmo && project.valueAt(path.with(2, 'caliber'))) return 'by ammo'
    if (path.at(-1) === 'damage' && project.valueAt(path.with(-1, 'weapon'))) return 'by weapon'
    if (path[0] === 'heroes' && path.length === 3 && path[2] === 'health')
      return cellText(effectiveRules(project.document).health, 'whole')
    const standIn = field?.standIn
    if (!standIn)
      return cellText(
        field?.kind === 'numberMap' && path.at(-2) === field.key ? 0 : field?.default,
        kindAt(path),
      )
    const other = [...path.slice(0, -1), standIn]
    return shownText(other) || defaultText(other)
  }

  return { problems, problemsAt, workedOut, shownText, defaultText }
})
