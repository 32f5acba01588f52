import type { FormulaScope } from '../../formula/scope'
import type { Path } from '../../problem'
import type { Json } from '../document'
import type { FieldDescriptor } from '../fields'
import { entriesOf } from '../json'
import { visitFields } from '../mentions'
import { MODIFIER_STATS } from '../schema'
import type { Context } from './context'

/** The name in the rules' formulas through which each field or modifier reaches a fight. */
const REACHES_RULES_AS = new Map(
  Object.entries({
    accuracy: ['accuracy', 'fear'],
    hitPenalty: ['hitPenalty'],
    defense: ['defense'],
    armor: ['armor', 'rating', 'primeRating', 'weakRating', 'primeArmor', 'cover', 'ignoreArmor'],
    resist: ['resist', 'typeChart'],
    bonus: ['bonus', 'damageBonus'],
    rangePenalty: ['minRange'],
    x: ['flatDamage'],
  }).flatMap(([name, keys]) => keys.map((key) => [key, name] as const)),
)

const DUEL_SCOPES: readonly FormulaScope[] = ['shot', 'damage', 'effect', 'hitEffect']

function isNeutral(value: Json): boolean {
  return typeof value === 'object' ? entriesOf(value).every(([, entry]) => entry === 0) : value === 0
}

/** Warns of fields and modifiers that the rules never read: once for each column, at its first row. */
export function warnOfUnread({ log, names }: Context): void {
  const readIn = (scopes: readonly FormulaScope[], ...candidates: string[]): boolean =>
    scopes.some((scope) => candidates.some((name) => names.read.get(scope)?.has(name)))
  const rulesRead = (...candidates: string[]): boolean => readIn(['shot', 'damage'], ...candidates)
  const fightersArmorIsRead = readIn(DUEL_SCOPES, 'self.armor', 'foe.armor', 'attacker.armor', 'target.armor')

  const unreadName = ({ key }: FieldDescriptor, value: Json, path: Path): string | undefined => {
    const [list] = path
    // A move's rating is a tactic, and no armor.
    if (key === 'rating' && (list === 'skills' || path.includes('moves'))) return undefined
    if (key === 'stat' || key === 'apply') {
      if (typeof value !== 'string') return undefined
      if (key === 'stat' && names.isCustomStat(value)) {
        return rulesRead(`attacker.${value}`, `target.${value}`)
          ? undefined
          : `attacker.${value} or target.${value}`
      }
      const name = key === 'apply' || MODIFIER_STATS.includes(value) ? REACHES_RULES_AS.get(value) : undefined
      return name && !rulesRead(name) ? name : undefined
    }
    const name = key === 'hitPenalty' && list === 'enemies' ? 'accuracy' : REACHES_RULES_AS.get(key)
    if (!name || rulesRead(name) || (name === 'armor' && fightersArmorIsRead) || isNeutral(value))
      return undefined
    return name
  }

  const columns = new Map<string, { path: Path; name: string; count: number }>()
  const couldBeUnread = ({ key }: FieldDescriptor): boolean => {
    const name = REACHES_RULES_AS.get(key)
    return name ? !rulesRead(name) || key === 'hitPenalty' : key === 'stat' || key === 'apply'
  }
  visitFields(log.doc, couldBeUnread, (field, value, path) => {
    const name = unreadName(field, value, path)
    if (!name) return
    const column = path.includes('effects') ? JSON.stringify(path) : `${path[0]}.${field.key}`
    const first = columns.get(column) ?? { path, name, count: 0 }
    columns.set(column, { ...first, count: first.count + 1 })
  })
  for (const { path, name, count } of columns.values()) {
    const others = count > 1 ? ` here or in ${count - 1} more of this list` : ''
    log.warn(
      path,
      `The rules never read ${name}, so this has no effect${others}. Use it in the rules' formulas, or remove it.`,
    )
  }
}
