import type { NameOf } from '../project/rows'
import type { TierReport } from '../boards/gear/detail'

export const VERDICTS = ['dominant', 'almostNever', 'realChoice', 'mixingBeatsSet'] as const

export interface VerdictSubject {
  readonly tier: number
  readonly list: 'weapons' | 'armorClasses' | 'enemies'
  readonly id: string
  readonly verdict: (typeof VERDICTS)[number]
}

export interface VerdictChange extends VerdictSubject {
  /** Whether the verdict holds in the later version. */
  readonly holds: boolean
  /** True where sampling error could undo it, on either side. */
  readonly inDoubt: boolean
  /** "Sawn-off is no longer dominant". */
  readonly text: string
}

const PHRASES: Record<VerdictSubject['verdict'], readonly [gained: string, lost: string]> = {
  dominant: ['is now dominant', 'is no longer dominant'],
  almostNever: ['is now almost never worth picking', 'is now worth picking'],
  realChoice: ['now offers a real choice of weapon', 'no longer offers a real choice of weapon'],
  mixingBeatsSet: ['is now best fought in mixed armor', 'is no longer best fought in mixed armor'],
}

const QUESTIONS = [
  ['weapons', 'dominant'],
  ['weapons', 'almostNever'],
  ['armorClasses', 'dominant'],
  ['armorClasses', 'almostNever'],
  ['enemies', 'realChoice'],
  ['enemies', 'mixingBeatsSet'],
] as const

function holdersOf(report: TierReport, [list, verdict]: (typeof QUESTIONS)[number]): Set<string> {
  if (list !== 'enemies') return new Set(report.summary[verdict][list])
  return new Set(report.enemies.filter((enemy) => enemy[verdict]).map(({ id }) => id))
}

/** For the items that both versions have, and for a new weapon or armor class that arrives with a verdict. */
export function verdictChanges(
  before: Iterable<TierReport>,
  after: Iterable<TierReport>,
  nameOf: NameOf,
): VerdictChange[] {
  const earlier = new Map(Array.from(before, (report) => [report.tier, report]))
  return [...after].flatMap((now) => {
    const was = earlier.get(now.tier)
    if (!was) return []
    return QUESTIONS.flatMap((question) => {
      const [list, verdict] = question
      const [held, holding] = [holdersOf(was, question), holdersOf(now, question)]
      const doubted = new Map<string, boolean>(was[list].map(({ id, inDoubt }) => [id, inDoubt]))
      return now[list].flatMap(({ id, inDoubt }): VerdictChange[] => {
        const holds = holding.has(id)
        if (holds === held.has(id) || (list === 'enemies' && !doubted.has(id))) return []
        const name = list === 'armorClasses' ? `The ${nameOf(list, id)} set` : nameOf(list, id)
        const text = `${name} ${PHRASES[verdict][holds ? 0 : 1]}`
        return [
          { tier: now.tier, list, id, verdict, holds, inDoubt: inDoubt || doubted.get(id) === true, text },
        ]
      })
    })
  })
}
