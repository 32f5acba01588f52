/** What the grid shows for those of a hero's formulas that its tier alone does not settle. */
import { namesIn } from '../formula/expr'
import { toFloat } from '../formula/num'
import { formulaValues } from '../project/cell-values'
import type { ProjectDocument } from '../project/document'
import { childOf } from '../project/json'
import type { Project } from '../project/resolved'
import { rowId, rowsOf } from '../project/rows'
import { heroAt } from './heroes'

/** An entry of `formulaValues`. */
type Value = [path: string, value: number | string]

function atOwnLevels(doc: ProjectDocument): Value[] {
  const { rules = {}, curves = [], heroes = [] } = doc
  const levels = rowsOf(doc, 'heroes').map((hero) => childOf(hero, 'level'))
  return [...new Set(levels.filter((level) => typeof level === 'number'))].flatMap((level) =>
    [...formulaValues({ rules, curves, heroes, tiers: [{ tier: 1, level }] })].filter(([path]) => {
      const [list, row] = JSON.parse(path) as [string, number]
      return list === 'heroes' && levels[row] === level
    }),
  )
}

/** A health that reads the summed stats has no value until the hero is geared up. */
function gearedHealths(doc: ProjectDocument, project: Project): Value[] {
  const ends = project.tiers.filter((_, at, { length }) => at === 0 || at === length - 1)
  const heroes = new Map(ends.at(0)?.heroes.map((hero) => [hero.id, hero]))
  return rowsOf(doc, 'heroes').flatMap((row, index): Value[] => {
    const { id = '', health, level, maxLevel = Infinity } = heroes.get(rowId(row, 'heroes')) ?? {}
    if (!health || ![...namesIn(health.expr)].some((name) => name.startsWith('self.'))) return []
    const found = ends.flatMap(
      (tier) => heroAt(project, tier, id, Math.min(level ?? toFloat(tier.level), maxLevel))?.maxHealth ?? [],
    )
    const value = found[0] === found.at(-1) ? found[0] : found.join(' … ')
    return found.length > 0 ? [[JSON.stringify(['heroes', index, 'health']), value]] : []
  })
}

export function heroValues(doc: ProjectDocument, project: Project): Value[] {
  return [...atOwnLevels(doc), ...gearedHealths(doc, project)]
}
